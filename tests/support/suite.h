#pragma once

#include "collision_layer.h"

#include "errors.h"
#include "interpretation.h"
#include "tmx_writer.h"
#include "writing.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <random>

// One test program holds many suites, since each program costs a link. `PROGRAM SUITE [OPTIONS]` runs one.
namespace wallsnap::test {

using SuiteMaker = std::unique_ptr<QObject> (*)();
bool registerSuite(const char* name, SuiteMaker maker);

#define WALLSNAP_SUITE(Class)                                                                                          \
    const bool k##Class##Registered =                                                                                  \
        registerSuite(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// The same numbers with every standard library, which its distributions do not promise.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}
    /// From `low` to `high`, both included.
    int roll(int low, int high) {
        return low + static_cast<int>(engine_() % static_cast<std::uint32_t>(high - low + 1));
    }
    bool oneIn(int odds) { return roll(1, odds) == 1; }
    template <typename Items>
    auto pick(const Items& items) {
        return items[static_cast<typename Items::size_type>(roll(0, static_cast<int>(items.size()) - 1))];
    }

private:
    std::mt19937 engine_;
};

/// Before the application starts: no display, and never the user's own settings or recovery files.
void isolateFromUser(const QString& home);

[[nodiscard]] QString dataPath(const QString& name);
/// The maps of other people's games under `WALLSNAP_CORPUS`. Empty if that is not set.
[[nodiscard]] QStringList corpusMaps();
[[nodiscard]] QString corpusMap(const QString& name);
#define WALLSNAP_NEEDS_CORPUS()                                                                                        \
    if (corpusMaps().isEmpty())                                                                                        \
    QSKIP("WALLSNAP_CORPUS does not name a folder of maps")

[[nodiscard]] std::string bytesOf(const QString& path);
/// TMX text, read as if it lay among the awkward files.
[[nodiscard]] Level parse(const std::string& text);
/// The same under a game file, whose text may have single quotes.
[[nodiscard]] Level parseInGame(const std::string& text, const std::string& game);
/// A map element of 16 px tiles round `body`.
[[nodiscard]] std::string mapText(int cols, int rows, const std::string& body, const std::string& attributes = {});
using wallsnap::textOf;
[[nodiscard]] std::string textOf(const Level& level);
/// What reading it throws; empty if nothing.
[[nodiscard]] QString refusalOf(const std::function<void()>& read);

[[nodiscard]] inline sim::Space terrainOf(const Level& level) {
    return interpret(level).terrain();
}

/// `#` is blocked and `*` breakable.
[[nodiscard]] sim::Space terrainFrom(const QStringList& rows, PixelSize cell = {16, 16});
[[nodiscard]] Level levelFrom(const QStringList& rows, PixelSize cell = {16, 16});
[[nodiscard]] QStringList rowsOf(const sim::Space& terrain);
[[nodiscard]] QStringList randomRows(Dice& dice, int cols, int rows, int wallOdds);

} // namespace wallsnap::test
