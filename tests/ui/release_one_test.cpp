#include "suite.h"

#include "driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSettings>
#include <QStandardPaths>

namespace wallsnap::test {

namespace {

void copyLevels(const Driver& ui) {
    for (const QFileInfo& file : QDir(dataPath("format-1/levels")).entryInfoList(QDir::Files))
        writeFile(ui.file(file.fileName()), bytesOf(file.filePath()));
}

/// Puts a stored recovery file where a crash would have left it, and accepts the offer.
void recover(Driver& ui, const QString& name) {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery/old";
    QDir().mkpath(folder);
    writeFile(
        folder + "/" + name,
        qs(bytesOf(dataPath("format-1/" + name))).replace("/nowhere", QFileInfo(ui.file("x")).path()).toStdString());
    ui.answerButton("Recover");
    ui.window().start({});
}

} // namespace

class ReleaseOneTest : public QObject {
    Q_OBJECT

private slots:
    void levelsOpenAndSaveByteForByte() {
        Driver ui;
        copyLevels(ui);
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
        recover(ui, "room.recovery");
        QCOMPARE(rowsOf(ui.document().terrain()), (QStringList{"####", "#.*#", "####"}));
        QCOMPARE(ui.document().cast().scene.characters.at(0).gait.speed, sim::pixels(3));
    }

    void anUnsavedMarkInATilesetIsRecovered() {
        Driver ui;
        copyLevels(ui);
        recover(ui, "marks.recovery");
        QCOMPARE(rowsOf(ui.document().terrain()).at(3), "####.##*####");
        QVERIFY(ui.document().isModified());
    }

    void settingsComeBack() {
        Driver ui([] {
            const QSettings stored(dataPath("format-1/settings.conf"), QSettings::IniFormat);
            for (const QString& key : stored.allKeys())
                QSettings().setValue(key, stored.value(key));
        });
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
