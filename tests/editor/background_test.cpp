#include "suite.h"

#include "inspection.h"
#include "layer_edits.h"

#include <QThread>

namespace wallsnap::test {

class BackgroundTest : public QObject {
    Q_OBJECT

    Store store_;
    KnownMaps known_;

private slots:
    void onlyTheLatestResultIsDelivered() {
        int asked = 1;
        std::atomic<bool> started = false;
        QList<int> delivered;
        Background background(
            [&]() -> Background::Work {
                return [&, own = asked](Progress* progress) -> Background::Delivery {
                    started = true;
                    if (own == 1)
                        for (;; QThread::msleep(1))
                            report(progress, 0);
                    return [&, own] { delivered.append(own); };
                };
            },
            [&](const QString&) { delivered.append(-1); });
        background.request();
        QTRY_VERIFY(started);
        for (asked = 2; asked < 5; ++asked)
            background.request();
        QTRY_COMPARE(delivered, QList{5});
        QVERIFY(!background.isRunning() && !background.isWaiting());
    }

    void aCheckThatThrowsSaysSoAndTheNextOneRuns() {
        const std::vector<std::pair<std::function<void()>, QString>> faults{
            {[] { throw FileError("next.tmx", "gone"); }, "next.tmx: gone"},
            {[] { throw std::bad_alloc(); }, "There is not enough memory."},
            {[] { throw std::length_error(""); }, "The cause is unknown."},
            {[] { throw 7; }, "The cause is unknown."}};
        for (const auto& fault : faults) {
            Document document(store_, interpret(loadLevel(":/examples/dungeon.tmx")));
            const Inspection inspection(document, known_,
                                        [&fault](Charts& charts, MapId map, Budget budget, const PathTest&) {
                                            const Interpretation& meaning = charts.atlas().meaning(map);
                                            if (meaning.level().layers.back()->name != "Mended")
                                                fault.first();
                                            return check(meaning, budget);
                                        });
            QTRY_VERIFY(inspection.isCurrent());
            QCOMPARE(inspection.failure(), fault.second);
            QVERIFY(inspection.route() == nullptr);
            document.apply("Add", [](Level& level) { addLayer(level, LayerKind::Objects, "Mended"); });
            QTRY_VERIFY(inspection.route() != nullptr);
            QCOMPARE(inspection.failure(), "");
        }
    }
};

WALLSNAP_SUITE(BackgroundTest)

} // namespace wallsnap::test

#include "background_test.moc"
