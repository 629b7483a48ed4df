#include "shared_files.h"

#include "layer_edits.h"

namespace wallsnap::test {

std::string sharedTilesetText(const QString& marks) {
    QString text = "<tileset name=\"T\" tilewidth=\"16\" tileheight=\"16\">\n <image source=\"t.png\"/>\n";
    for (int id = 0; id < marks.size(); ++id)
        if (marks[id] != '-')
            text += QString(" <tile id=\"%1\">\n  <properties>\n   <property name=\"walkable\" type=\"bool\" "
                            "value=\"%2\"/>\n  </properties>\n </tile>\n")
                        .arg(id)
                        .arg(marks[id] == '.' ? "true" : "false");
    return text.toStdString() + "</tileset>\n";
}

std::string sharedTemplateText(bool isWall) {
    return std::string("<template><object name=\"") + (isWall ? "wall" : "rug") +
           "\" width=\"16\" height=\"16\"/></template>";
}

std::string sharedMapText(const QString& walls) {
    static const std::string kEmpty = [] {
        Level level = levelFrom(QStringList(3, "...."));
        editLayer(level, level.layers[0]->key, [](Node& xml) { xml.set("visible", "0"); });
        return qs(textOf(level))
            .replace(" <layer", " <tileset firstgid=\"4\" source=\"t.tsx\"/>\n <layer name=\"Art\"><data "
                                "encoding=\"csv\">4,5,6,7,0,0,0,0,0,0,0,0</data></layer>\n <layer")
            .replace("</map>",
                     " <objectgroup><object id=\"1\" template=\"o.tx\" x=\"0\" y=\"32\"/></objectgroup>\n</map>")
            .toStdString();
    }();
    return qs(kEmpty)
        .replace("\n0,0,0,0,\n0,0,0,0\n", "\n" + QString(walls).replace(".", "0,").replace("#", "2,") + "\n0,0,0,0\n")
        .toStdString();
}

void openSharedMaps(Driver& ui, const QStringList& names) {
    QFileInfo(ui.file(names.first())).dir().mkpath(".");
    const QDir folder = QFileInfo(ui.file(names.first())).dir();
    QImage sheet(16 * kSharedTiles, 16, QImage::Format_RGB32);
    sheet.fill(Qt::darkGreen);
    writeFile(folder.filePath("t.png"), pngOf(sheet));
    writeFile(folder.filePath("t.tsx"), sharedTilesetText("----"));
    writeFile(folder.filePath("o.tx"), sharedTemplateText(false));
    for (const QString& name : names) {
        writeFile(ui.file(name), sharedMapText());
        ui.window().start({ui.file(name)});
        Driver::settle();
    }
}

void showTab(const Driver& ui, const QString& name) {
    for (int i = 0; i < ui.workspace().count(); ++i)
        if (ui.workspace().canvasAt(i).map().document().name() == name)
            ui.workspace().setCurrentIndex(i);
    Driver::settle();
}

Document& documentOf(const Driver& ui, const QString& name) {
    for (int i = 0; i < ui.workspace().count(); ++i)
        if (Document& document = ui.workspace().canvasAt(i).map().document(); document.name() == name)
            return document;
    qFatal("There is no tab %s", qPrintable(name));
}

QString marksIn(const Tileset& tileset) {
    QString marks;
    for (int id = 0; id < kSharedTiles; ++id) {
        const std::optional<bool> walkable =
            tileset.tile(id) != nullptr ? boolProperty(tileset.tile(id)->properties, "walkable") : std::nullopt;
        marks += walkable ? (*walkable ? '.' : '#') : '-';
    }
    return tileset.missing ? "missing" : marks;
}

QString marksShownBy(const Document& document) {
    return marksIn(*document.level().tilesets.at(1).tileset);
}

QString marksOnDisk(const Driver& ui) {
    const DiskFiles files;
    return marksIn(*Library(files).tileset(ui.file("t.tsx").toStdString()));
}

void markTile(const Driver& ui, int tile, QChar mark) {
    ui.hover(ui.at(CellPos{tile, 0}));
    ui.key(mark == '#' ? "M" : "Shift+M");
}

} // namespace wallsnap::test
