#include "suite.h"

#include "tileset_draft.h"
#include "tileset_edits.h"
#include "xml_reader.h"

namespace wallsnap::test {

namespace {

constexpr Author kFirstTab{1};
constexpr Author kSecondTab{2};

Node tilesetNode(const std::string& body) {
    return readXml("<tileset name=\"T\">" + body + "</tileset>").root;
}

std::string typed(int id, const std::string& type) {
    return "<tile id=\"" + std::to_string(id) + "\" type=\"" + type + "\"/>";
}

/// The tileset's children on one line.
QString liveText(const TilesetDraft& draft) {
    return qs(xmlToString(draft.live(), {"", "", "", false}))
        .remove('\n')
        .remove("<tileset name=\"T\">")
        .remove("</tileset>")
        .remove("<tileset name=\"T\"/>");
}

void editInto(TilesetDraft& draft, EditId edit, Author author, const std::string& body) {
    QVERIFY(draft.record(edit, author, changesBetween(partsOf(draft.live()), partsOf(tilesetNode(body)))));
    draft.setApplied(edit, true);
}

std::string randomTilesetBody(Dice& dice) {
    const auto members = [&dice] {
        std::string text;
        for (int i = dice.roll(0, 3); i > 0; --i)
            text += "<property name='" + std::string(1, "abA"[dice.roll(0, 2)]) + "' value='" +
                    std::to_string(dice.roll(0, 1)) + "'/>";
        text = text.empty() ? "" : "<properties>" + text + "</properties>";
        for (int i = dice.roll(0, 2); i > 0; --i)
            text += dice.oneIn(2) ? "<own n='" + std::to_string(dice.roll(0, 1)) + "'/>" : "<!-- note -->";
        return text;
    };
    std::string body = members();
    for (int id = 0; id < 4; ++id)
        if (dice.oneIn(2))
            body += "<tile id='" + std::to_string(id) + (dice.oneIn(2) ? "' type='x'>" : "'>") + members() + "</tile>";
    return body + (dice.oneIn(2) ? "<wangsets/>" : "");
}

} // namespace

class TilesetDraftTest : public QObject {
    Q_OBJECT

private slots:
    void theChangesBetweenAnyTwoTilesetsTurnOneIntoTheOther() {
        Dice dice(1);
        for (int i = 0; i < 2000; ++i) {
            const Node from = tilesetNode(randomTilesetBody(dice));
            const Parts to = partsOf(tilesetNode(randomTilesetBody(dice)));
            const Node made = readXml(xmlToString(withParts(from, changesBetween(partsOf(from), to)), {})).root;
            QVERIFY2(changesBetween(partsOf(made), to).empty(), qPrintable(QString::number(i)));
            QVERIFY(withParts(from, {}) == from);
        }
    }

    void undoNeverTakesBackALaterEditEvenOfTheSameValue() {
        TilesetDraft draft(tilesetNode(""));
        editInto(draft, EditId{1}, kFirstTab, typed(3, "a"));
        editInto(draft, EditId{2}, kSecondTab, typed(3, "b"));
        editInto(draft, EditId{3}, kSecondTab, typed(1, "b") + typed(3, "a"));
        draft.setApplied(EditId{1}, false);
        QCOMPARE(liveText(draft), qs(typed(1, "b") + typed(3, "a")));
        QVERIFY(!draft.hasUnsavedEdits(kFirstTab) && draft.hasUnsavedEdits(kSecondTab));
        draft.dropUnsaved(kSecondTab);
        QCOMPARE(liveText(draft), "");
    }

    void otherPartsMergeAndTheSamePartConflicts() {
        TilesetDraft draft(tilesetNode(""));
        editInto(draft, EditId{1}, kFirstTab, typed(1, "mine") + typed(2, "mine") + typed(3, "both"));
        draft.rebase(tilesetNode("<tile id=\"1\" probability=\"2\"/>" + typed(2, "theirs") + typed(3, "both") +
                                 typed(4, "theirs")));
        const std::string first = "<tile id=\"1\" probability=\"2\" type=\"mine\"/>";
        const std::string rest = typed(3, "both") + typed(4, "theirs");
        QCOMPARE(draft.conflicts(), std::set{2});
        QCOMPARE(liveText(draft), qs(first + typed(2, "mine") + rest));

        TilesetDraft yielding = draft;
        yielding.takeTheirs();
        QCOMPARE(liveText(yielding), qs(first + typed(2, "theirs") + rest));
        draft.keepMine();
        QVERIFY(draft.conflicts().empty() && yielding.conflicts().empty());
        draft.setApplied(EditId{1}, false);
        QVERIFY(draft.unsaved().empty() && draft.live() == draft.onDisk());
    }

    void anEditOfATileThatWasRemovedStandsOrFallsWithAllOfIt() {
        const std::string image = "<image source=\"a.png\"/></tile>";
        TilesetDraft draft(tilesetNode("<tile id=\"5\">" + image));
        editInto(draft, EditId{1}, kFirstTab, "<tile id=\"5\" type=\"x\">" + image);
        draft.rebase(tilesetNode(""));
        QCOMPARE(draft.conflicts(), std::set{5});
        QCOMPARE(liveText(draft), qs("<tile id=\"5\" type=\"x\">" + image));
        draft.takeTheirs();
        QCOMPARE(liveText(draft), "");
    }

    void aConflictEndsWhenTheFileGoesBack() {
        TilesetDraft draft(tilesetNode(typed(1, "old")));
        editInto(draft, EditId{1}, kFirstTab, typed(1, "mine"));
        draft.rebase(tilesetNode(typed(1, "theirs")));
        draft.rebase(tilesetNode(typed(1, "others")));
        QCOMPARE(draft.conflicts(), std::set{1});
        draft.rebase(tilesetNode(typed(1, "old")));
        QVERIFY(draft.conflicts().empty());
        QCOMPARE(liveText(draft), qs(typed(1, "mine")));
        draft.setApplied(EditId{1}, false);
        QCOMPARE(liveText(draft), qs(typed(1, "old")));
    }

    void oppositeMarksConflictUnderAnyNames() {
        const auto marked = [](int id, const std::string& name) {
            return "<tile id=\"" + std::to_string(id) + "\"><properties><property name=\"" + name +
                   "\" value=\"true\"/></properties></tile>";
        };
        TilesetDraft draft(tilesetNode(""));
        editInto(draft, EditId{1}, kFirstTab, marked(1, "walkable") + marked(2, "solid"));
        draft.rebase(tilesetNode(marked(1, "collides") + marked(2, "collides")));
        QCOMPARE(draft.conflicts(), std::set{1});
        TilesetDraft yielding = draft;
        yielding.takeTheirs();
        draft.keepMine();
        QVERIFY(liveText(yielding).startsWith(qs(marked(1, "collides"))));
        QVERIFY(liveText(draft).startsWith(qs(marked(1, "walkable"))));
    }
};

WALLSNAP_SUITE(TilesetDraftTest)

} // namespace wallsnap::test

#include "tileset_draft_test.moc"
