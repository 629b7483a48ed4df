#include <wallsnap/sim/levels.h>

#include "level_text.h"

#include <wallsnap/sim/inner.h>

#include <limits>
#include <utility>

namespace wallsnap::sim {
namespace {

constexpr int kSimFormat = 1;
constexpr std::int32_t kMostCellsASide = 16'384;
constexpr std::int64_t kMostCellsInAll = std::int64_t{1} << 30;
constexpr Subpixels kFarthest = pixels(4'100'000);
constexpr Subpixels kLargest = pixels(4'096); ///< A character's side, or its speed.
constexpr Pace kFastest = 4'096 * kPixelATick;
constexpr std::int32_t kMostOfACount = 1'000'000'000;

/// The layout of a `.sim` file. Each member reads into its argument or writes it, and refuses what a tick could not
/// work with. What is not stored as it is held is first taken apart, and put together again after reading.
template <typename Text>
class LevelFile {
public:
    explicit LevelFile(Text& text) : text_(text) {}

    void levels(std::vector<Level>& all) {
        text_.word("wallsnap-sim");
        if (const std::int64_t format = text_.number(kSimFormat); format != kSimFormat)
            text_.refuse("format " + std::to_string(format) + " needs a newer Wallsnap::sim");
        levelCount_ = all.size();
        number(levelCount_, 1, kMostOfACount);
        items(all, levelCount_, [this](Level& each) { level(each); });
        text_.word("end");
        text_.finish();
    }

private:
    template <typename T>
    void number(T& value, std::int64_t least = std::numeric_limits<T>::min(),
                std::int64_t most = std::numeric_limits<T>::max()) {
        const std::int64_t own = text_.number(static_cast<std::int64_t>(value));
        if (own < least || own > most)
            text_.refuse(std::to_string(own) + " is not from " + std::to_string(least) + " to " + std::to_string(most));
        value = static_cast<T>(own);
    }
    template <typename Enum>
    void choice(Enum& value, Enum last) {
        number(value, 0, static_cast<std::int64_t>(last));
    }
    /// -1 is none.
    void ownPace(std::optional<Pace>& value) {
        Pace pace = value.value_or(-1);
        number(pace, -1, kFastest);
        value = pace >= 0 ? std::optional(pace) : std::nullopt;
    }
    /// Memory follows what the file holds, and not what it claims.
    template <typename T, typename Each>
    void items(std::vector<T>& all, std::size_t count, const Each& each) {
        for (std::size_t i = 0; i < count; ++i)
            each(Text::kReads ? all.emplace_back() : all[i]);
    }
    template <typename T, typename Each>
    void list(std::vector<T>& all, const Each& each) {
        std::size_t count = all.size();
        number(count, 0, kMostOfACount);
        items(all, count, each);
    }

    void id(std::int32_t& own) {
        number(own);
        text_.about("object " + std::to_string(own) + " of " + name_);
    }
    void vertex(Vertex& at) {
        number(at.x, -kFarthest, kFarthest);
        number(at.y, -kFarthest, kFarthest);
    }
    void path(Path& corners) {
        list(corners, [this](Vertex& corner) { vertex(corner); });
    }
    void box(Box& own, Subpixels leastSide, Subpixels mostSide = 2 * kFarthest) {
        number(own.left, -kFarthest, kFarthest);
        number(own.top, -kFarthest, kFarthest);
        number(own.width, leastSide, std::min(mostSide, kFarthest - own.left));
        number(own.height, leastSide, std::min(mostSide, kFarthest - own.top));
    }
    void requireInRange(const Box& own, Vertex by) {
        if (std::int64_t{own.left} + by.x < -kFarthest || std::int64_t{own.right()} + by.x > kFarthest ||
            std::int64_t{own.top} + by.y < -kFarthest || std::int64_t{own.bottom()} + by.y > kFarthest)
            text_.refuse("something lies more than 4,100,000 px from the origin");
    }
    /// For something that begins at `start`.
    void rail(Rail& own, const Box& start) {
        Subpixels speed = own.speed();
        Path lap(own.corners().begin(), own.corners().end());
        number(speed, 0, kLargest);
        path(lap);
        if (!lap.empty() && lap.front() != Vertex{})
            text_.refuse("a path must begin at 0 0");
        for (const Vertex corner : lap)
            requireInRange(start, corner);
        own = Rail(lap, Rail::Manner::Round, speed);
    }

    /// A form is given in full where its number first appears.
    void form(std::shared_ptr<const Form>& own) {
        std::size_t index = Text::kReads ? 0 : numbers_.try_emplace(own, forms_.size()).first->second;
        number(index, 0, static_cast<std::int64_t>(forms_.size()));
        if (index == forms_.size()) {
            bool isFilled = own && own->isFilled();
            Box bounds = own ? own->bounds() : Box{};
            std::vector<Path> paths = own ? own->paths() : std::vector<Path>();
            number(isFilled);
            box(bounds, 0);
            list(paths, [this](Path& each) { path(each); });
            forms_.push_back(own ? own
                                 : std::make_shared<const Form>(
                                       (isFilled ? Form::area(paths) : Form::lines(paths)).spanning(bounds)));
        }
        own = forms_[index];
    }
    void shapeList(std::vector<Shape>& all) {
        list(all, [this](Shape& shape) {
            text_.word("shape");
            vertex(shape.at);
            number(shape.owner, 0, kGateOwner - 1);
            form(shape.form);
            requireInRange(shape.form->bounds(), shape.at);
        });
    }
    void shapes(std::string_view word, Shapes& own) {
        std::vector<Shape> all;
        for (const Shape* shape : own.all())
            all.push_back(*shape);
        text_.word(word);
        shapeList(all);
        if (Text::kReads)
            own = Shapes(grid_, std::move(all));
    }

    /// Cells of one kind in a row, other than walkable ones.
    struct Run {
        CellPos first;
        std::int32_t length = 0;
        Cell cell = Cell::Blocked;
    };
    [[nodiscard]] static std::vector<Run> runsIn(const Space& own) {
        std::vector<Run> runs;
        const GridShape& grid = own.shape();
        for (CellPos at = grid.origin; at.row < grid.origin.row + grid.rows; at = {grid.origin.col, at.row + 1}) {
            while (at.col < grid.origin.col + grid.cols) {
                const std::int32_t end = own.endOfRun(at);
                if (own.at(at) != Cell::Walkable)
                    runs.push_back({at, end - at.col, own.at(at)});
                at.col = end;
            }
        }
        return runs;
    }
    /// The runs come in reading order, so that no cell is written twice.
    void space(const std::string& word, Space& own) {
        std::vector<Run> runs = runsIn(own);
        if (Text::kReads)
            own = Space(grid_);
        text_.word(word + "-cells");
        const CellPos end{grid_.origin.col + grid_.cols, grid_.origin.row + grid_.rows};
        CellPos next = grid_.origin;
        list(runs, [&](Run& run) {
            text_.word("run");
            number(run.first.row, next.row, end.row - 1);
            number(run.first.col, run.first.row == next.row ? next.col : grid_.origin.col, end.col - 1);
            number(run.length, 1, end.col - run.first.col);
            choice(run.cell, Cell::Breakable);
            next = {run.first.col + run.length, run.first.row};
            for (CellPos at = run.first; Text::kReads && at.col < next.col; ++at.col)
                own.set(at, run.cell);
        });
        shapes(word + "-shapes", own.shapes());
    }

    void grid() {
        number(grid_.cols, 0, kMostCellsASide);
        number(grid_.rows, 0, kMostCellsASide);
        number(grid_.cellWidthPx, 1, kFarthest / kPixel / std::max(grid_.cols, 1));
        number(grid_.cellHeightPx, 1, kFarthest / kPixel / std::max(grid_.rows, 1));
        const CellPos farthest{kFarthest / pixels(grid_.cellWidthPx), kFarthest / pixels(grid_.cellHeightPx)};
        number(grid_.origin.col, -farthest.col, farthest.col - grid_.cols);
        number(grid_.origin.row, -farthest.row, farthest.row - grid_.rows);
        cells_ += static_cast<std::int64_t>(grid_.cellCount());
        if (cells_ > kMostCellsInAll)
            text_.refuse("the levels have more than " + std::to_string(kMostCellsInAll) + " cells, the limit");
    }

    void thing(Thing& own) {
        text_.word("thing");
        id(own.id);
        choice(own.role, ThingRole::Warp);
        box(own.box, 1);
        text_.text(own.keyKind);
        for (bool* flag : {&own.spendsKey, &own.isAuto, &own.leadsOn})
            number(*flag);
        number(own.springSpeed, 0, kFastest);
        rail(own.rail, own.box);
    }
    void mover(Mover& own) {
        text_.word("mover");
        id(own.id);
        choice(own.role, MoverRole::Ledge);
        choice(own.direction, Direction::Right);
        box(own.box, 0);
        rail(own.rail, own.box);
        shapeList(own.shapes);
        for (const Shape& shape : own.shapes)
            for (const Vertex corner : own.rail.corners())
                requireInRange(shape.bounds(), corner);
    }
    void fixtures(std::shared_ptr<const Fixtures>& shared) {
        Fixtures own = shared ? *shared : Fixtures();
        space("hazard", own.hazards);
        for (Shapes& ledges : own.ledges)
            shapes("ledges", ledges);
        shapes("ladders", own.ladders);
        text_.word("things");
        list(own.things, [this](Thing& each) { thing(each); });
        text_.word("movers");
        list(own.movers, [this](Mover& each) { mover(each); });
        shared = std::make_shared<const Fixtures>(std::move(own));
    }

    void feel(Feel& own) {
        text_.word("feel");
        for (Pace* pace : {&own.speed, &own.jumpSpeed, &own.maxFall, &own.gravity, &own.acceleration})
            number(*pace, 0, kFastest);
        for (std::optional<Pace>* pace :
             {&own.airAcceleration, &own.shortJumpSpeed, &own.climbSpeed, &own.wallSlideSpeed})
            ownPace(*pace);
        for (std::int32_t* count : {&own.coyoteTicks, &own.jumpBufferTicks, &own.airJumps, &own.wallJumpTicks})
            number(*count, 0, kMostOfACount);
        number(own.wallJump);
        number(own.maxSlope, 0, 64 * kPixelATick);
        number(own.stepHeight, 0, kLargest);
        number(own.cornerAssist, 0, kLargest);
    }
    void character(Character& own, Part& part) {
        text_.word("character");
        id(own.id);
        choice(own.role, Role::Goal);
        const Subpixels mostSide = own.role == Role::Goal ? 2 * kFarthest : kLargest;
        box(own.start, 1, mostSide);
        choice(own.direction, Direction::Right);
        number(own.launch.x, -kLargest, kLargest);
        number(own.launch.y, -kLargest, kLargest);
        for (bool* flag : {&own.harmful, &part.needsCoins, &part.flies, &part.turnsAtLedges})
            number(*flag);
        rail(part.rail, own.start);
        text_.word("gait");
        number(own.gait.speed, 0, kLargest);
        choice(own.gait.diagonal, Diagonal::Normalized);
        number(own.gait.cornerAssist, 0, kLargest);
        for (Size& size : own.gait.sizes) {
            number(size.width, 0, mostSide);
            number(size.height, size.width > 0 ? 1 : 0, size.width > 0 ? mostSide : 0);
        }
        feel(part.feel);
    }
    void troupe(Troupe& own) {
        text_.word("characters");
        choice(own.movement, Movement::Platformer);
        choice(own.scene.stepper, own.movement == Movement::Platformer ? Stepper::Swept : Stepper::Classic);
        number(own.scene.lives, 0, kMostOfACount);
        std::size_t done = 0;
        list(own.scene.characters, [&](Character& each) {
            own.parts.resize(own.scene.characters.size());
            character(each, own.parts[done++]);
        });
    }

    void level(Level& own) {
        text_.word("level");
        text_.text(own.name);
        text_.about(name_ = own.name);
        grid_ = own.walls.shape();
        grid();
        space("wall", own.walls);
        fixtures(own.fixtures);
        troupe(own.troupe);
        std::vector<std::pair<std::size_t, Passage>> passages(own.passages.begin(), own.passages.end());
        text_.word("passages");
        text_.about("a warp of " + name_);
        list(passages, [&](std::pair<std::size_t, Passage>& each) {
            text_.word("passage");
            number(each.first, 0, std::ssize(own.fixtures->things) - 1);
            number(each.second.level, 0, static_cast<std::int64_t>(levelCount_) - 1);
            vertex(each.second.centre);
        });
        own.passages.insert(passages.begin(), passages.end());
    }

    Text& text_;
    std::size_t levelCount_ = 0;
    std::int64_t cells_ = 0;
    // Of the present level.
    std::string name_;
    GridShape grid_;

    std::vector<std::shared_ptr<const Form>> forms_;
    std::map<std::shared_ptr<const Form>, std::size_t> numbers_; ///< Only in writing.
};

} // namespace

std::vector<Level> readLevels(std::istream& file, const std::string& name) {
    LevelReader reader(file, name);
    std::vector<Level> levels;
    LevelFile(reader).levels(levels);
    return levels;
}

std::string formatLevels(std::vector<Level> levels) {
    LevelWriter writer;
    LevelFile(writer).levels(levels);
    return std::move(writer).result();
}

} // namespace wallsnap::sim
