#include "errors.h"
#include "interpretation.h"
#include "tmx_reader.h"
#include "tmx_writer.h"

#include <cstdlib>

namespace {

using namespace wallsnap;

/// The input is the map and, after a form feed, every other file.
class OneFile : public Files {
public:
    explicit OneFile(std::string other) : other_(std::move(other)) {}
    [[nodiscard]] bool exists(const std::string& /*path*/) const override { return !other_.empty(); }
    [[nodiscard]] std::string read(const std::string& /*path*/) const override { return other_; }
    [[nodiscard]] Measured measureImage(const std::string& path) const override {
        return path.ends_with(".png") ? Measured{PixelSize{64, 32}} : Measured{};
    }

private:
    std::string other_;
};

} // namespace

/// Whatever is read must play, and must save as something that reads and saves the same again.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view input(data, size);
    const std::size_t cut = std::min(input.find('\f'), size);
    const OneFile files{std::string(input.substr(std::min(cut + 1, size)))};
    Level level;
    try {
        level = readTmx(std::string(input.substr(0, cut)), "map", "/maps", files);
    } catch (const FileError&) {
        return 0;
    }
    if (level.extent.count() < 10'000)
        (void)interpret(level);
    const auto textOf = [](const Level& own) {
        std::string text;
        (own.style->isJson() ? writeTmj : writeTmx)(own, {"/maps"}, [&text](std::string_view piece) { text += piece; });
        return text;
    };
    const std::string saved = textOf(level);
    if (textOf(readTmx(saved, "saved", "/maps", files)) != saved)
        std::abort();
    return 0;
}
