#include "figures_dialog.h"

#include "engine_figures.h"
#include "jump_overlay.h"
#include "prompts.h"
#include "wheelless.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>

namespace wallsnap {
namespace {

class FiguresDialog : public FormDialog {
public:
    FiguresDialog(QWidget* parent, PixelSize tile)
        : FormDialog(parent, tr("Paste Jump Figures"), tr("Use Them")), tile_(tile) {
        code_->setObjectName("code");
        code_->setPlaceholderText(tr("Paste lines of your game's code here, or type the figures below."));
        code_->setTabChangesFocus(true);
        code_->setFixedHeight(6 * fontMetrics().lineSpacing());
        code_->setMinimumWidth(380);
        engine_->setObjectName("engine");
        for (const Engine& engine : kEngines)
            engine_->addItem(engine.title);
        unit_->setObjectName("unit");
        unit_->addItems({tr("px a second"), tr("px a frame")});
        result_->setObjectName("result");
        form().addRow(code_);
        form().addRow(tr("&Engine"), sideBySide({engine_, unit_}));
        for (const Row& row : rows_) {
            row.box->setObjectName(row.name);
            row.box->setRange(0, 1e7);
            row.box->setDecimals(4);
            row.box->setSpecialValueText(tr("not given"));
            row.box->setKeyboardTracking(true);
            form().addRow(row.label, row.box);
            connect(row.box, &QDoubleSpinBox::valueChanged, this, [this] { refresh(); });
        }
        form().addRow(result_);
        connect(code_, &QPlainTextEdit::textChanged, this, [this] { readCode(); });
        connect(unit_, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
        connect(engine_, &QComboBox::currentIndexChanged, this, [this](int index) {
            unit_->setCurrentIndex(kEngines.at(static_cast<std::size_t>(index)).countsInFrames ? 1 : 0);
            refresh();
        });
        constexpr qsizetype kLongestCode = 100'000;
        if (const QString copied = QApplication::clipboard()->text();
            copied.size() < kLongestCode && figuresIn(copied.toStdString()) != EngineFigures{})
            code_->setPlainText(copied);
        refresh();
    }

    [[nodiscard]] std::vector<Property> properties() const {
        EngineFigures figures;
        for (const Row& row : rows_)
            figures.*row.figure = row.box->value() > 0 ? std::optional(row.box->value()) : std::nullopt;
        Engine engine = kEngines.at(static_cast<std::size_t>(engine_->currentIndex()));
        engine.countsInFrames = unit_->currentIndex() == 1;
        return propertiesFor(figures, engine);
    }

private:
    struct Row {
        const char* name;
        QString label;
        std::optional<double> EngineFigures::*figure;
        NumberBox* box = new NumberBox;
    };

    void readCode() {
        const std::string code = code_->toPlainText().toStdString();
        const EngineFigures figures = figuresIn(code);
        if (const std::optional<std::size_t> engine = engineOf(code))
            engine_->setCurrentIndex(static_cast<int>(*engine));
        for (const Row& row : rows_)
            if (figures.*row.figure != read_.*row.figure)
                row.box->setValue((figures.*row.figure).value_or(0));
        read_ = figures;
    }

    void refresh() {
        const bool isWhole = rows_[0].box->value() > 0 && rows_[1].box->value() > 0;
        const std::optional<JumpShape> jump = isWhole ? jumpOf(feelFrom(properties())) : std::nullopt;
        allowOk(jump.has_value());
        if (jump)
            result_->setText(tr("That jumps %1, in %2 s to the top.")
                                 .arg(tilesText(jump->heightPx, tile_.height, true))
                                 .arg(1.0 * jump->ticksToTop / sim::kTicksPerSecond, 0, 'f', 2));
        else
            result_->setText(isWhole ? tr("That hero would never come down. Check the unit.")
                                     : tr("A jump needs its speed and gravity.") +
                                           (engine_->currentIndex() == 0 ? tr(" Godot's usual gravity is 980.") : ""));
    }

    PixelSize tile_;
    EngineFigures read_; ///< From the code as it was. Those that were typed stay.
    QPlainTextEdit* code_ = new QPlainTextEdit;
    QComboBox* engine_ = new QComboBox;
    QComboBox* unit_ = new QComboBox;
    QLabel* result_ = plainLabel();
    std::array<Row, 4> rows_{{{"jumpSpeed", tr("&Jump speed"), &EngineFigures::jumpSpeed},
                              {"gravity", tr("&Gravity"), &EngineFigures::gravity},
                              {"speed", tr("&Run speed"), &EngineFigures::speed},
                              {"maxFall", tr("&Fastest fall"), &EngineFigures::maxFall}}};
};

} // namespace

std::optional<std::vector<Property>> askForFigures(QWidget* parent, PixelSize tile) {
    FiguresDialog dialog(parent, tile);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.properties()) : std::nullopt;
}

void pasteFigures(QWidget* parent, Workbench& bench) {
    const Cast& cast = bench.document().cast();
    std::vector<Key> all;
    for (std::size_t i = 0; i < cast.keys.size(); ++i)
        if (cast.scene.characters[i].role == sim::Role::Hero && !isKeyOfCell(cast.keys[i]))
            all.push_back(cast.keys[i]);
    std::vector<Key> heroes = bench.selectedObjects();
    std::erase_if(heroes, [&all](Key key) { return std::ranges::count(all, key) == 0; });
    if (all.empty()) {
        emit bench.told(QObject::tr("Place a hero first, or give the game's its jump in Map > Set Up This Game."));
    } else if (const std::optional<std::vector<Property>> properties = askForFigures(parent, bench.level().tileSize)) {
        bench.document().apply(QObject::tr("Paste Jump Figures"), [&](Level& level) {
            setFeel(level, heroes.empty() ? std::vector{all.front()} : heroes, *properties);
        });
    }
}

} // namespace wallsnap
