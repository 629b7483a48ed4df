#pragma once

#include "examples.h"
#include "recovery.h"
#include "workspace.h"

namespace wallsnap {

/// Opens, saves and closes maps, and asks before anything would be lost.
class FileCommands : public QObject {
    Q_OBJECT

public:
    explicit FileCommands(Workspace& workspace);

    /// For the next time that its map is opened.
    void expect(std::unique_ptr<EarlyRead> early) { early_ = std::move(early); }
    void newMap();
    void openExample(const Example& example);
    void chooseAndOpen();
    bool open(const QString& path);
    /// These return false if the user cancelled or it failed.
    bool save();
    bool saveAs();
    bool close(int index);
    bool closeAll();
    /// Reads the current map's file again, as one step that can be undone.
    void reload();
    void reloadIn(Canvas& canvas);

    /// Offers the unsaved work that a crash left behind.
    void offerRecovery();

    [[nodiscard]] static QStringList recentFiles();
    /// Where a file dialog should start.
    [[nodiscard]] QString usualFolder() const;

signals:
    /// An example stands in for it.
    void lastClosed();
    void worldWanted(const QString& file);

private:
    OpenMap& adopt(std::unique_ptr<Document> document);
    [[nodiscard]] std::optional<Opened> read(const QString& path, OnDamage onDamage = OnDamage::Refuse);
    enum class Closing : std::uint8_t { Clean, Discarded, Cancelled };
    [[nodiscard]] Closing settle(int index);
    void remove(int index);
    bool saveTo(const QString& path);
    /// Shows a run in the tab of the map that it has gone to.
    void followRun();
    void onMapChanged(Canvas& canvas);
    static void remember(const Place& place);

    Workspace& workspace_;
    Recovery recovery_;
    std::unique_ptr<EarlyRead> early_;
};

} // namespace wallsnap
