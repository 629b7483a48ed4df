#include "field_list.h"

#include "jump_figures.h"

namespace wallsnap {

void addFeelFields(FieldList& list, const Workbench& bench, const Values& values) {
    const PixelSize tile = bench.level().tileSize;
    const sim::Feel feel = feelFrom(values);
    const std::vector<NamedFeel> named = namedFeels(tile);
    const auto present = std::ranges::find_if(named, [&feel](const NamedFeel& each) { return hasFeel(feel, each); });
    Field& choice =
        list.add({"feel",
                  QObject::tr("Feel"),
                  present != named.end() ? qs(present->name) : QObject::tr("its own"),
                  [keys = bench.selectedObjects(), named](Level& level, const QVariant& now) {
                      if (const auto chosen = std::ranges::find(named, now.toString().toStdString(), &NamedFeel::name);
                          chosen != named.end())
                          setFeel(level, keys, chosen->properties);
                  },
                  {QObject::tr("its own")}});
    for (const NamedFeel& each : named)
        choice.choices.append(qs(each.name));
    choice.tip = QObject::tr("Starting points. Each sets the run, the jump and the fall");

    const JumpShape jump = jumpOf(feel).value_or(JumpShape{});
    const auto addMeasure = [&](const QString& id, const QString& label, double value, const QString& suffix,
                                double step, const std::function<JumpShape(double)>& wanted) {
        Field& field = list.add({id,
                                 label,
                                 value,
                                 [keys = bench.selectedObjects(), feel, wanted](Level& level, const QVariant& now) {
                                     setFeel(level, keys, propertiesFor(wanted(now.toDouble()), feel));
                                 },
                                 {},
                                 0.02,
                                 100});
        field.suffix = suffix;
        field.step = step;
        field.tip = QObject::tr("A full jump's height, and its time to the top. Or drag the top of its arc on the map");
    };
    constexpr int kUsualTicks = 20;
    addMeasure("jumpHeight", QObject::tr("Jump height"), jump.heightPx / tile.height, QObject::tr(" tiles"), 0.25,
               [jump, tile](double tiles) {
                   return JumpShape{tiles * tile.height, jump.ticksToTop > 0 ? jump.ticksToTop : kUsualTicks};
               });
    addMeasure("jumpTime", QObject::tr("Time to top"), 1.0 * jump.ticksToTop / sim::kTicksPerSecond, QObject::tr(" s"),
               0.05, [jump](double seconds) {
                   return JumpShape{jump.heightPx, static_cast<int>(std::lround(seconds * sim::kTicksPerSecond))};
               });

    const std::array<std::string_view, 3> first{"jumpSpeed", "gravity", "speed"};
    const auto addFigure = [&](const Setting& setting, const QString& fold) {
        list.setting(setting, values[setting.name]);
        list.fields.back().fold = fold;
        if (setting.unit == Unit::PixelsPerTick || setting.unit == Unit::PixelsPerTickSquared)
            list.fields.back().decimals = 5;
        if (setting.name.ends_with("Ticks"))
            list.fields.back().suffix = QObject::tr(" ticks");
        else if (setting.unit == Unit::Pixels || setting.unit == Unit::Slope)
            list.fields.back().suffix = setting.unit == Unit::Slope ? "°" : " px";
    };
    for (const std::string_view name : first)
        addFigure(feelSetting(name), {});
    list.command("pasteFigures", QObject::tr("From a game"), QObject::tr("Paste…"));
    for (const Setting& setting : feelSettings())
        if (std::ranges::count(first, setting.name) == 0 && (setting.name != "wallJumpTicks" || feel.wallJump))
            addFigure(setting, QObject::tr("More of its feel"));
}

} // namespace wallsnap
