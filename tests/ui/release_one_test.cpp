#include "suite.h"

#include "stored_files.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace wallsnap::test {

class ReleaseOneTest : public QObject {
    Q_OBJECT

private slots:
    void levelsOpenAndSaveByteForByte() {
        Driver ui;
        copyFolder(dataPath("format-1/levels"), ui);
        const QFileInfoList maps = QDir(dataPath("format-1/levels")).entryInfoList({"*.tmx"});
        QCOMPARE(maps.size(), 6);
        for (const QFileInfo& map : maps) {
            ui.window().start({ui.file(map.fileName())});
            QVERIFY(QFile::remove(ui.file(map.fileName())));
            ui.key("Ctrl+S");
            QCOMPARE(bytesOf(ui.file(map.fileName())), bytesOf(map.filePath()));
        }
        QCOMPARE(ui.dialogs(), QStringList());
    }

    void anUnsavedRoomIsRecovered() {
        Driver ui;
        recover(ui, "format-1/room.recovery");
        QCOMPARE(rowsOf(ui.document().terrain()), (QStringList{"####", "#.*#", "####"}));
        QCOMPARE(ui.document().cast().scene.characters.at(0).gait.speed, sim::pixels(3));
    }

    void anUnsavedMarkInATilesetIsRecovered() {
        Driver ui;
        copyFolder(dataPath("format-1/levels"), ui);
        recover(ui, "format-1/marks.recovery");
        QCOMPARE(rowsOf(ui.document().terrain()).at(3), "####.##*####");
        QVERIFY(ui.document().isModified());
    }

    void settingsComeBack() {
        Driver ui([] { adoptSettings("format-1/settings.conf"); });
        QVERIFY(!ui.workspace().options().grid && ui.workspace().options().reach && isDark(QApplication::palette()));
        QCOMPARE(ui.workspace().toolbox().kit().snap, Snap::Grid);
        QVERIFY(ui.find<QWidget>("problemsDock").isHidden() && !ui.find<QWidget>("inspectorDock").isHidden());
        QCOMPARE(FileCommands::recentFiles().size(), 2);
        QStringList offered;
        ui.answer([&](QWidget& dialog) {
            offered.append(dialog.findChild<QLineEdit*>()->text());
            clickButton(dialog, "Cancel");
        });
        ui.choose("gameCommand");
        ui.answer([&](QWidget& dialog) {
            offered.append(dialog.findChild<QComboBox*>("preset")->currentText());
            offered.append(dialog.findChild<QCheckBox*>()->isChecked() ? "bundle" : "no bundle");
            clickButton(dialog, "Cancel");
        });
        ui.key("Ctrl+E");
        QCOMPARE(offered, (QStringList{"love \"my game\" --level %map", "Phaser", "bundle"}));
        ui.answerButton("Create");
        ui.key("Ctrl+N");
        QVERIFY((ui.level().extent == CellRect{0, 0, 14, 9} && ui.level().tileSize == PixelSize{24, 16}));
    }
};

WALLSNAP_SUITE(ReleaseOneTest)

} // namespace wallsnap::test

#include "release_one_test.moc"
