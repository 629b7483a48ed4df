#include "warp_commands.h"

#include "forms.h"
#include "map_lists.h"
#include "object_edits.h"
#include "prompts.h"
#include "warp_edits.h"

#include <QDir>
#include <QFileDialog>
#include <QListWidget>
#include <QTimer>

namespace wallsnap {
namespace {

std::string stemOf(const Document& document) {
    return storable(QFileInfo(document.name()).completeBaseName());
}

/// Empty for the current map. Nothing if the user cancelled.
std::optional<QString> askForMap(Workspace& workspace, const QString& folder) {
    const Document& document = workspace.document();
    const QDir base(qs(document.level().folder));
    QStringList maps;
    for (int i = 0; i < workspace.count(); ++i)
        maps.append(workspace.canvasAt(i).map().document().path());
    if (!document.path().isEmpty())
        for (const QString& each : mapsInFolder(base.path(), Depth::FolderAlone))
            maps.append(realPathOf(each));
    maps.removeDuplicates();
    maps.removeAll(QString());
    maps.removeAll(document.path());

    FormDialog dialog(&workspace, QObject::tr("Where Does It Lead?"), QObject::tr("Pick a Place There"));
    auto* list = new QListWidget;
    list->setObjectName("maps");
    for (const QString& map : maps)
        list->addItem(base.relativeFilePath(map));
    list->addItems({QObject::tr("This map"), QObject::tr("Another file…")});
    list->setCurrentRow(0);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    dialog.form().addRow(list);
    dialog.form().addRow(plainLabel(QObject::tr("A new map is listed once it has been saved.")));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    if (list->currentRow() <= maps.size())
        return maps.value(list->currentRow());
    const QString other = QFileDialog::getOpenFileName(&workspace, QObject::tr("Open Map"), folder,
                                                       QObject::tr("Tiled maps (*.tmx *.tmj *.json)"));
    return other.isEmpty() ? std::nullopt : std::optional(other);
}

/// Makes `warp` of `from` lead to a place of the current map.
void link(Workspace& workspace, Document& from, Key warp, Point at, Key picked) {
    Document& to = workspace.document();
    const Thing* source = from.cast().thing(warp);
    const Thing* there = to.cast().thing(picked);
    if (source == nullptr || (&from == &to && picked == warp))
        return;
    if (to.meaning().edition() == Edition::One) {
        workspace.canvas().tell(
            QObject::tr("This map is of an older format. Choose Map > Upgrade to Exact Walls first."));
        return;
    }
    const bool byCell = leadsToCells(from.meaning(), warp);
    Key arrival = there != nullptr && there->role == sim::ThingRole::Warp ? picked : Key::None;
    const bool mayGoBack = (&from == &to || !from.path().isEmpty()) && (arrival == Key::None || !there->leadsOn);
    const int answer =
        !mayGoBack ? 1
                   : ask(&workspace, QObject::tr("Add the way back too?"),
                         QObject::tr("Stepping onto this place would then lead to the warp that you came from."),
                         {{QObject::tr("&Both Ways")},
                          {QObject::tr("&One Way")},
                          {QObject::tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == 2 || (source = from.cast().thing(warp)) == nullptr)
        return;

    const auto fileOf = [&](const Document& document) {
        return &from == &to ? std::string() : document.path().toStdString();
    };
    WarpEnd out{fileOf(to), {}, cellAt(at, to.level().tileSize)};
    WarpEnd back{fileOf(from), {}, cellAt(toRect(source->box).centre(), from.level().tileSize)};
    const auto nameSource = [&](Level& level) {
        back.name = answer == 0 && !byCell ? ensureFindableName(level, warp, &from == &to ? "warp" : stemOf(to)) : "";
    };
    const auto editArrival = [&](Level& level) {
        if (arrival == Key::None && (answer == 0 || !byCell))
            arrival = addCharacter(level, kindNamed("warp"),
                                   pixelsOf(CellRect::spanning(out.cell, out.cell), level.tileSize));
        out.name = byCell ? "" : ensureFindableName(level, arrival, &from == &to ? "warp" : stemOf(from));
        if (answer == 0)
            setDestination(level, arrival, back, byCell);
    };
    const QString text = QObject::tr("Link Warp");
    if (&from == &to) {
        to.apply(text, [&](Level& level) {
            nameSource(level);
            editArrival(level);
            setDestination(level, warp, out, byCell);
        });
    } else {
        Level trial = from.committed(); // Each end must know the other's name.
        nameSource(trial);
        to.apply(text, editArrival);
        if (arrival != Key::None && !findObject(to.level(), arrival))
            return; // It was refused, and that has been told.
        from.apply(text, [&](Level& level) {
            nameSource(level);
            setDestination(level, warp, out, byCell);
        });
    }
    workspace.bench().selectObjects(arrival != Key::None ? std::vector{arrival} : std::vector<Key>());
    workspace.canvas().confirm(answer == 0 ? QObject::tr("Linked both ways. A double click on a warp follows it.")
                                           : QObject::tr("The warp in %1 now leads here.").arg(from.name()));
}

} // namespace

const Thing* selectedWarp(const Workbench& bench) {
    const Thing* thing =
        bench.selectedObjects().size() == 1 ? bench.document().cast().thing(bench.selectedObjects().front()) : nullptr;
    return thing != nullptr && thing->role == sim::ThingRole::Warp ? thing : nullptr;
}

void pickDestination(Workspace& workspace, FileCommands& files) {
    const QPointer<Document> from = &workspace.document();
    const Key warp = workspace.bench().selectedObjects().front();
    const std::optional<QString> map = askForMap(workspace, files.usualFolder());
    // A map names another from where its own file lies.
    if (!map || (!map->isEmpty() && ((from->path().isEmpty() && !files.saveAs()) || !files.open(*map))))
        return;
    workspace.canvas().setFocus();
    workspace.canvas().tell(QObject::tr("Click where the hero arrives. Escape cancels."));
    workspace.bench().pickPlace(QObject::tr("Arrive here"), [&workspace, from, warp](Point at, Key picked) {
        QTimer::singleShot(0, &workspace.canvas(), [&workspace, from, warp, at, picked] {
            if (from)
                link(workspace, *from, warp, at, picked);
        });
    });
}

void followWarp(Workspace& workspace, FileCommands& files) {
    const Document& document = workspace.document();
    Atlas atlas(workspace.knownMaps().source());
    const MapId own = atlas.add(document.path().toStdString(), document.meaning());
    const Lead lead =
        atlas.leadOf(own, static_cast<std::size_t>(selectedWarp(workspace.bench()) - document.cast().things.data()));
    if (lead.map && *lead.map != own && atlas[*lead.map].meaning && !files.open(qs(atlas[*lead.map].file)))
        return;
    if (!lead.fault.empty()) {
        workspace.canvas().tell(QObject::tr("That warp %1.").arg(qs(lead.fault)));
        return;
    }
    const CellPos cell = cellAt(toPoint(lead.centre), workspace.level().tileSize);
    workspace.toolbox().setTool(ToolId::Select);
    workspace.bench().selectObjects(findObject(workspace.level(), lead.target) ? std::vector{lead.target}
                                                                               : std::vector<Key>());
    workspace.canvas().reveal(pixelsOf(CellRect::spanning(cell, cell), workspace.level().tileSize));
}

void watchFrom(Workspace& workspace, FileCommands& files, const std::string& home, Replay replay,
               const QString& message) {
    if (!home.empty() && !files.open(qs(home)))
        return;
    workspace.map().startPlay(std::move(replay));
    workspace.canvas().tell(message);
}

} // namespace wallsnap
