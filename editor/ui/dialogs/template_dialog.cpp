#include "template_dialog.h"

#include "errors.h"
#include "library.h"
#include "node_saving.h"
#include "paths.h"
#include "prompts.h"
#include "templates.h"

#include <QFileDialog>

namespace wallsnap {

namespace {

QString templateFilter() {
    return QObject::tr("Tiled templates (*.tx *.tj)");
}

Shared<Template> templateIn(std::string text, const std::string& path) {
    const DiskFiles files(BuiltInImage::AlwaysThere);
    return share(Library(files).parseTemplate(std::move(text), path));
}

} // namespace

void saveAsTemplate(QWidget* parent, Workbench& bench, const Guard& guard, const QString& folder) try {
    const Level level = bench.level();
    const Object& object = *findObject(level, bench.selectedObjects().front()).value_or(PlacedObject{}).object;
    (void)templateFor(level, object, level.folder); // Before the user has named a file for nothing.
    const std::string& name = object.name.empty() ? classOf(level, object) : object.name;
    const QString suffix = level.style->isJson() ? "tj" : "tx";
    const QString chosen =
        chooseSavePath(parent, QObject::tr("Save as Template"),
                       folder + "/" + (name.empty() ? QString("object") : qs(name).replace('/', '-')) + "." + suffix,
                       templateFilter(), suffix);
    if (chosen.isEmpty())
        return;
    const std::string path = namedPathOf(chosen).toStdString();
    const std::optional<std::string> wanted = textToSave(parent, templateFor(level, object, folderOf(path)), path);
    if (!wanted)
        return;
    const std::string& text = *wanted;
    const Shared<Template> pattern = templateIn(text, path);
    guard.write(qs(path), [&text](const Sink& sink) { sink(text); });
    bench.document().store().look();
    if (bench.document().apply(QObject::tr("Use Template"),
                               [&](Level& edited) { useTemplate(edited, object.key, pattern); }))
        placeTemplate(bench, pattern);
} catch (const std::runtime_error& error) {
    showError(parent, QObject::tr("The template could not be saved."), qs(error.what()));
}

void placeTemplate(Workbench& bench, const Shared<Template>& pattern) {
    bench.toolbox().change([&pattern](Kit& kit) {
        kit.tool = ToolId::PlaceTemplate;
        kit.pattern = pattern;
    });
    emit bench.told(QObject::tr("Each click places %1. A right click ends that.").arg(qs(fileNameOf(pattern->path))));
}

void placeTemplateFrom(QWidget* parent, Workbench& bench, const QString& path) try {
    const std::string named = namedPathOf(path).toStdString();
    placeTemplate(bench, templateIn(DiskFiles().read(named), named));
} catch (const FileError& error) {
    showError(parent, QObject::tr("The template cannot be placed."), qs(error.what()));
}

void chooseTemplateToPlace(QWidget* parent, Workbench& bench, const QString& folder) {
    if (const QString path =
            QFileDialog::getOpenFileName(parent, QObject::tr("Place Template"), folder, templateFilter());
        !path.isEmpty())
        placeTemplateFrom(parent, bench, path);
}

} // namespace wallsnap
