#include "suite.h"

#include "files_model.h"

namespace wallsnap::test {

namespace {

/// Does each thing to a real window and to the model, and answers the questions that the model foresees.
class ThreeTabs {
public:
    explicit ThreeTabs(std::uint32_t seed) : dice_(seed) {
        openSharedMaps(ui_, {nameOf(0), nameOf(1), nameOf(2)});
        hold_ = ui_.workspace().store().hold(); // Looks happen when the dice say so, not when a timer does.
    }

    QString act() {
        const std::vector<std::pair<const char*, void (ThreeTabs::*)()>> moves{
            {"switch", &ThreeTabs::switchTab},
            {"switch", &ThreeTabs::switchTab},
            {"paint", &ThreeTabs::paint},
            {"paint", &ThreeTabs::paint},
            {"paint", &ThreeTabs::paint},
            {"mark", &ThreeTabs::mark},
            {"mark", &ThreeTabs::mark},
            {"mark", &ThreeTabs::mark},
            {"undo", &ThreeTabs::undo},
            {"undo", &ThreeTabs::undo},
            {"redo", &ThreeTabs::redo},
            {"save", &ThreeTabs::save},
            {"save", &ThreeTabs::save},
            {"outside tileset", &ThreeTabs::writeTileset},
            {"outside tileset", &ThreeTabs::writeTileset},
            {"outside map", &ThreeTabs::writeMap},
            {"outside template", &ThreeTabs::writeTemplate},
            {"look", &ThreeTabs::look},
            {"reload", &ThreeTabs::reload},
            {"close", &ThreeTabs::closeAndOpen}};
        const auto move = dice_.pick(moves);
        (this->*move.second)();
        return move.first;
    }

    [[nodiscard]] QStringList actual() const {
        QStringList state{QFile::exists(ui_.file("t.tsx")) ? qs(bytesOf(ui_.file("t.tsx"))) : QString()};
        for (int i = 0; i < 3; ++i) {
            const Document& document = documentOf(ui_, nameOf(i));
            state << marksShownBy(document) << rowsOf(document.terrain()).join('|')
                  << (document.isModified() ? "modified" : "clean")
                  << (QFile::exists(ui_.file(nameOf(i))) ? qs(bytesOf(ui_.file(nameOf(i)))) : QString());
        }
        for (qsizetype i = 0; i < ui_.dialogs().size(); ++i)
            state << (ui_.dialogs()[i].contains(questions_.value(i, "?!")) ? questions_[i] : ui_.dialogs()[i]);
        return state;
    }

    [[nodiscard]] QStringList expected() const {
        QStringList state{tilesetText()};
        const QString tiles = model_.shownMarks() == "missing" ? "...." : model_.marks().replace('-', '.');
        for (int i = 0; i < 3; ++i) {
            const FilesModel::Tab& own = model_.tabs.at(static_cast<std::size_t>(i));
            state << model_.shownMarks() << tiles + "|" + own.shown + (model_.templateSeen ? "|#..." : "|....")
                  << (model_.isModified(i) ? "modified" : "clean")
                  << (own.file != FilesModel::kGone ? qs(sharedMapText(own.file)) : QString());
        }
        return state + questions_;
    }

    [[nodiscard]] const QStringList& answers() const { return answers_; }

private:
    [[nodiscard]] static QString nameOf(int tab) { return QString("map%1.tmx").arg(tab); }
    [[nodiscard]] FilesModel::Tab& tab() { return model_.tabs.at(static_cast<std::size_t>(current_)); }
    [[nodiscard]] QString tilesetText() const {
        if (model_.tilesetFile == FilesModel::kGone)
            return {};
        return model_.tilesetFile == FilesModel::kDamaged ? "<<<<<<< HEAD\n"
                                                          : qs(sharedTilesetText(model_.tilesetFile));
    }

    QString foresee(const QString& question, const QStringList& buttons) {
        questions_.append(question);
        answers_.append(dice_.pick(buttons));
        ui_.answerButton(answers_.last());
        return answers_.last();
    }

    /// For what looks at the disk.
    void unheld(const std::function<void()>& run) {
        hold_.reset();
        run();
        Driver::settle();
        hold_ = ui_.workspace().store().hold();
    }

    void reloadInModel() {
        tab().reload();
        model_.look();
    }

    void foreseeNews() {
        if (!tab().changedOnDisk() || tab().declined == tab().seen)
            return;
        if (tab().shown == tab().saved || foresee("You have unsaved changes too", {"Reload", "Keep Mine"}) == "Reload")
            reloadInModel();
        else
            tab().keepMine();
    }

    void look() {
        model_.look();
        foreseeNews();
        unheld([this] { ui_.workspace().store().look(); });
    }

    void switchTab() {
        look();
        current_ = dice_.roll(0, 2);
        foreseeNews();
        unheld([this] { showTab(ui_, nameOf(current_)); });
    }

    void paint() {
        const int col = dice_.roll(0, 3);
        const bool erases = tab().shown[col] == '#';
        tab().push(QString(tab().shown).replace(col, 1, erases ? '.' : '#'));
        ui_.key(erases ? "E" : "B");
        ui_.paint({col, 1}, {col, 1});
    }

    void mark() {
        const int tile = dice_.roll(0, kSharedTiles - 1);
        const QChar value = dice_.oneIn(2) ? '#' : '.';
        if (model_.shownMarks() != "missing" && model_.marks()[tile] != value) {
            tab().push(tab().shown, model_.edits.size());
            model_.edits.push_back({current_, tile, value});
            model_.endEmptyConflicts();
        }
        markTile(ui_, tile, value);
    }

    void take(const FilesModel::Step& step, bool forwards) {
        tab().shown = forwards ? step.after : step.before;
        if (step.mark)
            model_.edits[*step.mark].applied = forwards;
        model_.endEmptyConflicts();
    }

    void undo() {
        if (tab().done > 0)
            take(tab().steps[--tab().done], false);
        ui_.key("Ctrl+Z");
    }

    void redo() {
        if (tab().done < tab().steps.size())
            take(tab().steps[tab().done++], true);
        ui_.key("Ctrl+Y");
    }

    void saveInModel() {
        model_.look();
        if (tab().changedOnDisk() && tab().shown == tab().saved)
            reloadInModel();
        if (tab().changedOnDisk()) {
            tab().keepMine();
            if (foresee("since it was opened", {"Overwrite", "Cancel"}) == "Cancel")
                return;
        }
        const QString mine = model_.isBroken() ? "Write Mine Whole" : "Keep Mine";
        const QString theirs = model_.isBroken() ? "Discard My Edits" : "Take Theirs";
        const QString answer =
            model_.hasConflict() ? foresee("t.tsx", {"Save the Map Alone", mine, theirs, "Cancel"}) : QString();
        if (answer == "Cancel")
            return;
        if (answer == theirs)
            model_.takeTheirs();
        if (answer != "Save the Map Alone")
            model_.saveTileset();
        tab().file = tab().shown;
        tab().reload();
    }

    void save() {
        saveInModel();
        unheld([this] { ui_.key("Ctrl+S"); });
    }

    void reload() {
        if (tab().file == FilesModel::kGone)
            return;
        reloadInModel();
        unheld([this] { ui_.key("Ctrl+R"); });
    }

    void closeAndOpen() {
        look();
        if (tab().file == FilesModel::kGone || model_.tilesetFile == FilesModel::kDamaged)
            return;
        const bool closes =
            !model_.isModified(current_) || foresee("They are lost if you do not", {"Discard", "Cancel"}) == "Discard";
        if (closes) {
            model_.discardEdits(current_);
            tab() = {tab().file};
        }
        unheld([&] {
            ui_.window().commands()["close"]->trigger();
            ui_.window().start({ui_.file(nameOf(current_))}); // Before the tab beside it asks anything.
        });
    }

    void writeTileset() {
        QString& file = model_.tilesetFile;
        const int roll = dice_.roll(0, 9);
        file = file.size() == kSharedTiles && file != FilesModel::kGone ? file : model_.lastGood;
        file[dice_.roll(0, kSharedTiles - 1)] = dice_.pick(QString("#.-"));
        if (roll < 2)
            file = roll == 0 ? FilesModel::kGone : FilesModel::kDamaged;
        if (file == FilesModel::kGone)
            QFile::remove(ui_.file("t.tsx"));
        else
            writeFile(ui_.file("t.tsx"), tilesetText().toStdString());
    }

    void writeMap() {
        const int index = dice_.oneIn(2) ? current_ : dice_.roll(0, 2);
        QString& file = model_.tabs.at(static_cast<std::size_t>(index)).file;
        file = dice_.oneIn(4) ? FilesModel::kGone : randomRows(dice_, 4, 1, 2).first();
        if (file == FilesModel::kGone)
            QFile::remove(ui_.file(nameOf(index)));
        else
            writeFile(ui_.file(nameOf(index)), sharedMapText(file));
    }

    void writeTemplate() {
        model_.templateIsWall = !model_.templateIsWall;
        writeFile(ui_.file("o.tx"), sharedTemplateText(model_.templateIsWall));
    }

    Dice dice_;
    Driver ui_;
    FilesModel model_;
    int current_ = 2;
    QStringList questions_;
    QStringList answers_;
    std::shared_ptr<void> hold_;
};

} // namespace

class ThreeTabsTest : public QObject {
    Q_OBJECT

private slots:
    void nothingSavedOrWrittenOutsideIsLostWithoutAQuestion() {
        const int first = qEnvironmentVariableIntValue("WALLSNAP_SEED");
        QSet<QString> answers;
        for (int seed = first; seed < first + 6; ++seed) {
            ThreeTabs run(static_cast<std::uint32_t>(seed));
            QStringList moves;
            for (int i = 0; i < 400; ++i) {
                moves.append(run.act());
                if (run.actual() != run.expected())
                    qInfo("Seed %d, after: %s", seed, qPrintable(moves.mid(std::max(0, i - 12)).join(", ")));
                QCOMPARE(run.actual(), run.expected());
            }
            answers.unite({run.answers().begin(), run.answers().end()});
        }
        QCOMPARE(answers, (QSet<QString>{"Reload", "Keep Mine", "Overwrite", "Cancel", "Save the Map Alone",
                                         "Take Theirs", "Write Mine Whole", "Discard My Edits", "Discard"}));
    }
};

WALLSNAP_SUITE(ThreeTabsTest)

} // namespace wallsnap::test

#include "three_tabs_test.moc"
