#include "errors.h"
#include "game_file.h"
#include "interpretation.h"
#include "project_file.h"
#include "tmx_reader.h"

#include <cstdlib>

namespace {

using namespace wallsnap;

class EveryFile : public Files {
public:
    explicit EveryFile(std::string text) : text_(std::move(text)) {}
    [[nodiscard]] bool exists(const std::string& /*path*/) const override { return true; }
    [[nodiscard]] std::string read(const std::string& /*path*/) const override { return text_; }
    [[nodiscard]] Measured measureImage(const std::string& /*path*/) const override { return {}; }

private:
    std::string text_;
};

} // namespace

/// The input is both a project and a game file. Whatever is read must give a map a meaning, and take a new rule.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const EveryFile files({data, size});
    Level level =
        readTmx("<map width='2' height='1' tilewidth='8' tileheight='8'><tileset name='t' tilewidth='8' "
                "tileheight='8'><tile id='0' type='Rock'/></tileset><layer name='rock'><data "
                "encoding='csv'>1,2</data></layer><objectgroup><object type='Rock' gid='1'/></objectgroup></map>",
                "map", "/", files);
    Project project;
    addProjectFile(project, "/a.tiled-project", files);
    (void)project.withDefaults(Node(), project.type("Rock"), "/maps");
    level.project = share(std::move(project));
    try {
        level.game = share(readGame({data, size}, "game"));
    } catch (const ContentError&) {
        level.game = nullptr;
    }
    (void)interpret(level);
    if (level.game && readGame(withMeaning({data, size}, {.layer = "rock"}, "wall"), "game").rules.empty())
        std::abort();
    return 0;
}
