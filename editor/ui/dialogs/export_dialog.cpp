#include "export_dialog.h"

#include "exporting.h"
#include "map_files.h"
#include "packing.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace wallsnap {
namespace {

// Choices are kept by name, in the user's settings: for each saved map, and the last ones as the start for any other.
QString settingsKeyOf(const Document& document) {
    return "export/" +
           QString::fromLatin1(QCryptographicHash::hash(document.path().toUtf8(), QCryptographicHash::Sha1).toHex());
}

ExportOptions optionsFrom(const QVariantMap& choices) {
    return {choices["path"].toString(), encodingFromName(choices["encoding"].toString().toStdString()),
            presetFromName(choices["preset"].toString().toStdString()), choices["bundle"].toBool(),
            choices["collision"].toBool()};
}

class ExportDialog : public FormDialog {
public:
    ExportDialog(QWidget* parent, const QVariantMap& choices, const Guard& guard)
        : FormDialog(parent, tr("Export"), tr("Export")), guard_(guard) {
        preset_->addItem(tr("No engine: the level as it is"), "");
        for (const Preset& info : presets())
            preset_->addItem(qs(info.title), qs(info.name));
        for (const auto& [suffix, title] : {std::pair{"tmx", tr("Tiled map")},
                                            {"tmj", tr("Tiled JSON")},
                                            {"json", tr("Tiled JSON")},
                                            {"lua", tr("Tiled Lua")},
                                            {"png", tr("Picture")},
                                            {"sim", tr("Levels for Wallsnap::sim")}})
            format_->addItem(QString("%1 (.%2)").arg(title, suffix), suffix);
        encoding_->addItem(tr("As each layer has it"), "");
        for (const char* name : {"csv", "base64", "zlib", "gzip", "zstd"})
            encoding_->addItem(name, name);
        auto* browse = new QPushButton(tr("&Browse…"));
        browse->setAutoDefault(false);
        path_->setObjectName("path");
        path_->setMinimumWidth(320);
        preset_->setObjectName("preset");
        format_->setObjectName("format");
        note_->setMinimumHeight(3 * fontMetrics().lineSpacing());
        note_->setAlignment(Qt::AlignTop);
        form().addRow(tr("&File"), sideBySide({path_, browse}));
        form().addRow(tr("E&ngine"), preset_);
        form().addRow(tr("F&ormat"), format_);
        form().addRow(tr("&Tile data"), encoding_);
        form().addRow(QString(), bundle_);
        form().addRow(QString(), collision_);
        form().addRow(note_);

        path_->setText(choices["path"].toString());
        folder_ = QFileInfo(path_->text()).dir();
        preset_->setCurrentIndex(std::max(0, preset_->findData(choices["preset"])));
        encoding_->setCurrentIndex(std::max(0, encoding_->findData(choices["encoding"])));
        bundle_->setChecked(choices["bundle"].toBool());
        collision_->setChecked(choices["collision"].toBool());
        connect(browse, &QPushButton::clicked, this, [this] {
            const QString path = QFileDialog::getSaveFileName(this, tr("Export To"), path_->text(), {}, nullptr,
                                                              QFileDialog::DontConfirmOverwrite);
            if (!path.isEmpty())
                setPath(path, QFileInfo(path).suffix().isEmpty() ? format_->currentData().toString()
                                                                 : QFileInfo(path).suffix());
        });
        connect(format_, &QComboBox::activated, this,
                [this] { setPath(path_->text(), format_->currentData().toString()); });
        connect(preset_, &QComboBox::currentIndexChanged, this, [this] {
            if (const Preset* preset = presetFromName(preset_->currentData().toString().toStdString()))
                setPath(path_->text(), qs(preset->suffix));
            review();
        });
        connect(encoding_, &QComboBox::currentIndexChanged, this, &ExportDialog::review);
        connect(path_, &QLineEdit::textChanged, this, &ExportDialog::review);
        review();
    }

    [[nodiscard]] QVariantMap choices() const {
        return {{"path", wholePath()},
                {"preset", isAMap() ? preset_->currentData() : ""},
                {"encoding", isAMap() ? encoding_->currentData() : ""},
                {"bundle", isAMap() && bundle_->isChecked()},
                {"collision", isAPicture() && collision_->isChecked()}};
    }

private:
    [[nodiscard]] bool isAPicture() const { return format_->currentData() == "png"; }
    [[nodiscard]] bool isForTheLibrary() const { return format_->currentData() == "sim"; }
    [[nodiscard]] bool isAMap() const { return !isAPicture() && !isForTheLibrary(); }
    /// A bare name goes into the folder that was offered.
    [[nodiscard]] QString wholePath() const { return QDir::cleanPath(folder_.absoluteFilePath(path_->text())); }

    void setPath(const QString& path, const QString& suffix) {
        path_->setText(QFileInfo(path).dir().filePath(QFileInfo(path).completeBaseName() + "." + suffix));
    }

    void review() {
        if (const int index = format_->findData(QFileInfo(path_->text()).suffix().toLower()); index >= 0)
            format_->setCurrentIndex(index);

        for (QWidget* widget : std::initializer_list<QWidget*>{preset_, encoding_, bundle_})
            widget->setEnabled(isAMap());
        collision_->setEnabled(isAPicture());
        QString fault = whyNotExportable(optionsFrom(choices()));
        if (const std::string why = guard_.objectionTo(wholePath()); fault.isEmpty() && !why.empty())
            fault = tr("Choose another name: %1.").arg(qs(why));
        const Preset* preset = optionsFrom(choices()).preset;
        if (fault.isEmpty() && isForTheLibrary())
            note_->setText(tr("This map and all that its warps lead to, without their art. A C++ game plays them "
                              "exactly as F5 does."));
        else
            note_->setText(!fault.isEmpty() || preset == nullptr ? fault : qs(preset->effect));
        allowOk(fault.isEmpty());
    }

    const Guard& guard_;
    QDir folder_;
    QLineEdit* path_ = new QLineEdit;
    QComboBox* preset_ = new QComboBox;
    QComboBox* format_ = new QComboBox;
    QComboBox* encoding_ = new QComboBox;
    QCheckBox* bundle_ = new QCheckBox(tr("B&undle: put all that the map needs beside it"));
    QCheckBox* collision_ = new QCheckBox(tr("Draw the &walls over the picture"));
    QLabel* note_ = plainLabel({}, true);
};

} // namespace

void exportMap(Canvas& canvas, const KnownMaps& known, const Guard& guard, const QString& folder, bool alwaysAsk) {
    const Document& document = canvas.map().document();

    QSettings settings;
    QVariantMap& choices = canvas.map().exportChoices;
    if (choices.isEmpty() && !document.path().isEmpty())
        choices = settings.value(settingsKeyOf(document)).toMap();
    const bool asks = choices.isEmpty() || alwaysAsk || !guard.objectionTo(choices["path"].toString()).empty();
    if (asks) {
        QVariantMap start = choices;
        if (start.isEmpty()) {
            start = settings.value("export/last").toMap();
            const QString suffix = QFileInfo(start.value("path", ".tmx").toString()).suffix();
            start["path"] = folder + "/" + QFileInfo(document.name()).completeBaseName() +
                            (suffix == "tmx" ? "-export." : ".") + suffix;
        }
        ExportDialog dialog(&canvas, start, guard);
        if (dialog.exec() != QDialog::Accepted)
            return;
        const QString path = dialog.choices()["path"].toString();
        if (path != choices.value("path") && QFileInfo::exists(path) &&
            ask(&canvas, QObject::tr("Replace %1?").arg(QFileInfo(path).fileName()), QObject::tr("It already exists."),
                {{QObject::tr("&Replace"), QMessageBox::DestructiveRole},
                 {QObject::tr("Cancel"), QMessageBox::RejectRole}}) != 0)
            return;
        choices = dialog.choices();
    }
    ExportOptions options = optionsFrom(choices);
    options.guard = guard;
    options.file = realFileAt(document.path().toStdString());
    options.rules = document.meaning().rules();
    QStringList notes;
    if (!runWithProgress(&canvas, QObject::tr("Exporting %1").arg(QFileInfo(options.path).fileName()),
                         [&, level = document.committed(), maps = known.snapshotFor(document)](Progress* progress) {
                             Stamps ignored;
                             options.maps = maps(progress, ignored);
                             notes = exportLevel(level, options, progress);
                         })) {
        choices.clear();
        return;
    }
    settings.setValue("export/last", choices);
    if (!document.path().isEmpty())
        settings.setValue(settingsKeyOf(document), choices);
    const QString done = QObject::tr("Exported to %1").arg(options.path);
    if (notes.isEmpty())
        canvas.confirm(done);
    else if (asks)
        showNotes(&canvas, done, notes);
    else
        canvas.confirm(done + '\n' + QObject::tr("Not all was carried over as it is. Export As says what."));
}

} // namespace wallsnap
