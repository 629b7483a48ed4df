#include "node_saving.h"

#include "disk.h"
#include "json_forms.h"
#include "node_files.h"
#include "prompts.h"
#include "text.h"

namespace wallsnap {

std::optional<std::string> textToSave(QWidget* parent, const Node& root, const std::string& path) {
    const bool isJson = QStringList{"tsj", "tj", "json"}.contains(qs(path).section('.', -1), Qt::CaseInsensitive);
    std::set<std::string> lost;
    (isJson ? addWhatJsonCannotHold : addWhatXmlCannotHold)(root, lost);
    if (!lost.empty() &&
        ask(parent, QObject::tr("%1 has no place for %2.").arg(isJson ? "JSON" : "XML", qs(listOf(lost))),
            QObject::tr("The file would leave that out, and the map would then use the file."),
            {{QObject::tr("Save Anyway"), QMessageBox::DestructiveRole},
             {QObject::tr("Cancel"), QMessageBox::RejectRole}}) != 0)
        return std::nullopt;
    return nodesToString(root, isJson ? XmlStyle{.prolog = {}, .dialect = Dialect::Json} : XmlStyle{});
}

} // namespace wallsnap
