#pragma once

#include "document.h"
#include "materials.h"
#include "toolbox.h"

namespace wallsnap {

/// Runs work on another thread while the window stays alive. Returns whether it finished.
using LongRunner = std::function<bool(const QString& label, const LongWork& work)>;

/// A document, and what is chosen in it.
class Workbench : public QObject {
    Q_OBJECT
public:
    Workbench(Document& document, Toolbox& toolbox, LongRunner runner = {});

    [[nodiscard]] Document& document() const { return document_; }
    [[nodiscard]] const Interpretation& meaning() const { return document_.meaning(); }
    [[nodiscard]] const Level& level() const { return document_.level(); }
    [[nodiscard]] Toolbox& toolbox() const { return toolbox_; }
    [[nodiscard]] const Kit& kit() const { return toolbox_.kit(); }

    [[nodiscard]] Key currentLayer() const { return layer_; }
    /// `others` are selected with it, for the inspector.
    void setCurrentLayer(Key layer, std::vector<Key> others = {});
    /// The current layer first.
    [[nodiscard]] std::vector<Key> selectedLayers() const;
    /// All that surfaces can be painted with here. What the map once had stays, even when the last of it is erased.
    [[nodiscard]] const std::vector<Material>& materials() const;
    /// The one that the user chose for a kind, or else the best. Nothing if the map's game has no form for it.
    [[nodiscard]] std::optional<Material> materialFor(const Kind& kind) const;
    /// For a stamp of walls. Nothing if its breakables would become something else here.
    [[nodiscard]] std::optional<Material> materialFor(const Stamp& walls) const;
    void chooseMaterial(const Material& material);
    /// The tile layer that tools act on: that of the material while the ink is a surface.
    [[nodiscard]] Key activeTileLayer() const;
    /// Why the current layer cannot be changed; empty if it can.
    [[nodiscard]] QString whyNotEditable(Key layer, bool evenIfHidden = false) const;

    [[nodiscard]] const std::vector<Key>& selectedObjects() const { return objects_; }
    void selectObjects(std::vector<Key> objects);
    /// The next click on an object goes to `picked`, and selects nothing.
    void pickObject(std::function<void(const Object&)> picked);
    std::function<void(const Object&)> whenPicked;
    /// The same for a click anywhere, with the object there if there is one.
    void pickPlace(const QString& prompt, std::function<void(Point, Key)> picked);
    std::function<void(Point, Key)> whenPlacePicked;
    QString pickPrompt;
    /// The next line that is drawn becomes the path of the selected objects.
    void drawPath();
    std::vector<Key> awaitingPath;

    /// The one that the palette shows. Null if the map has no art.
    [[nodiscard]] const TilesetUse* currentTileset() const;
    void chooseTileset(Key tileset);

    [[nodiscard]] const CellSelection& selectedCells() const { return cells_; }
    void selectCells(CellSelection cells);

    /// An edit that may touch every cell. On a large map it runs off the UI thread, and can be cancelled.
    void applyLarge(const QString& text, const std::function<void(Level&, Progress*)>& edit);
    /// A new seed for each stroke.
    [[nodiscard]] std::uint32_t nextSeed() { return ++seed_; }

    std::function<void(Level&)> afterDrawing; ///< If set, a part of each edit that draws a shape.
    std::optional<CellPos> lastPainted;       ///< Where a Shift+click line starts.

    /// Selected tiles that the arrow keys are moving. A new selection ends it.
    struct Nudge {
        Key layer = Key::None;
        Cells start;
        CellSelection selection;
        CellPos by;
        Cells result;
        std::uint32_t serial = 0;
    };
    std::optional<Nudge> nudge;

signals:
    void layerChosen();
    void objectsChosen();
    void cellsChosen();
    void materialChosen();
    void tilesetChosen();
    /// A new object waits for the value of this field.
    void fieldWanted(const QString& id);
    /// A command of the window, by its id.
    void commandWanted(const QString& id);
    void wallsMarked();
    /// `someAreUnseen` if there are walls that got no art.
    void wallsDressed(bool someAreUnseen);
    void told(const QString& message);

private:
    void dropWhatIsGone();

    Document& document_;
    Toolbox& toolbox_;
    LongRunner runner_;
    Key layer_ = Key::None;
    std::vector<Key> otherLayers_;
    Key tileset_ = Key::None;
    std::vector<Key> objects_;
    CellSelection cells_;
    std::uint32_t seed_ = 0;
    std::map<const Kind*, Material> chosenMaterials_;
    // Worked out when next asked for.
    mutable std::vector<Material> materials_;
    mutable bool mayHaveNewMaterials_ = true;
};

} // namespace wallsnap
