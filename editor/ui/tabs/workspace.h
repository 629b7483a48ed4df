#pragma once

#include "current_map.h"
#include "writing.h"

#include <QTabWidget>

namespace wallsnap {

/// The open maps, in tabs, and what they share.
class Workspace : public QTabWidget {
    Q_OBJECT
public:
    Workspace();
    ~Workspace() override;

    /// There is always a current map once the first was added.
    [[nodiscard]] Canvas& canvas() const { return canvasAt(currentIndex()); }
    [[nodiscard]] Canvas& canvasAt(int index) const { return *static_cast<Canvas*>(widget(index)); }
    [[nodiscard]] OpenMap& map() const { return canvas().map(); }
    [[nodiscard]] Document& document() const { return map().document(); }
    [[nodiscard]] Workbench& bench() const { return map().bench(); }
    [[nodiscard]] const Level& level() const { return document().level(); }
    [[nodiscard]] PlaySession* play() const { return map().play(); }
    [[nodiscard]] CurrentMap& current() { return current_; }
    [[nodiscard]] Store& store() { return store_; }
    [[nodiscard]] const KnownMaps& knownMaps() const { return known_; }
    [[nodiscard]] Toolbox& toolbox() { return toolbox_; }

    [[nodiscard]] const ViewOptions& options() const { return options_; }
    void setOption(bool ViewOptions::*option, bool on);

    /// Protects the files of all open maps, but for the own file of `saved`.
    [[nodiscard]] Guard guard(const Document* saved = nullptr) const;

    /// Makes it the current one.
    OpenMap& add(std::unique_ptr<Document> document);
    /// Not the last one.
    void remove(int index);

private:
    void retitle();

    Store store_;
    KnownMaps known_;
    Toolbox toolbox_;
    ViewOptions options_;
    CurrentMap current_{store_, toolbox_, options_};
};

} // namespace wallsnap
