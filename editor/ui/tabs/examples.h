#pragma once

#include <QStringList>

#include <vector>

namespace wallsnap {

struct Example {
    QString file;
    QString title;
    /// The further maps of its game. Warps need files, so such an example is copied to the disk.
    QStringList others = {};
};

[[nodiscard]] std::vector<Example> examples();
/// Returns the path of its first map. Files that are there already stay, since the user may have changed them. Throws
/// `FileError`.
[[nodiscard]] QString copyOfExample(const Example& example);

} // namespace wallsnap
