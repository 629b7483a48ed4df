#include "suite.h"

#include "cast.h"
#include "layer_edits.h"
#include "object_edits.h"
#include "packing.h"
#include "readable_map.h"
#include "tmx_reader.h"

#include <numeric>

namespace wallsnap::test {
namespace {

std::string cleanText() {
    return bytesOf(dataPath("awkward/clean.tmx"));
}

std::string cleanWith(const QString& from, const QString& to) {
    return qs(cleanText()).replace(from, to).toStdString();
}

std::string layerText(const std::string& data, const std::string& size = "width=\"2\" height=\"2\"") {
    return "<layer name=\"L\" " + size + ">\n" + data + "</layer>";
}

std::string packedText(Encoding encoding, int cols) {
    CellWriter writer;
    writer.set({1, 1}, 7);
    return "<data encoding=\"base64\" compression=\"" + encodingName(encoding) + "\">" +
           packCells(writer.result(), {0, 0, cols, 2}, encoding, -1) + "</data>";
}

} // namespace

class TmxTest : public QObject {
    Q_OBJECT
private slots:
    void awkwardFilesReadAsTheCleanOne() {
        const QFileInfoList files = QDir(dataPath("awkward")).entryInfoList({"*.tmx"});
        QCOMPARE(files.size(), 16);
        for (const QFileInfo& file : files) {
            if (file.baseName() == "decimal-comma" || file.baseName() == "missing-tilesets")
                continue;
            const Level level = loadLevel(file.filePath());
            const sim::Space terrain = terrainOf(level);
            QCOMPARE(rowsOf(terrain), (QStringList{"#####", "#...#", "#.#.#", "#####"}));
            QCOMPARE(toRect(Cast(interpret(level).cast()).scene.characters.at(0).start), (Rect{18, 18, 12, 12}));
            QVERIFY2(!dependenciesOf(level).at(0).missing, qPrintable(file.fileName()));
            QCOMPARE(textOf(parse(textOf(level))), textOf(level));
        }
    }

    void longTextsAreKeptWhereverTheyLieAndCountTheirLines() {
        std::string run;
        for (int line = 0; line < 300; ++line)
            run += "a &amp; " + std::to_string(line) + "\n";
        const std::array extras{"<x>" + run + "</x>", ("<x> \n" + run + "<!-- c -->").append(run).append("<y/></x>"),
                                "<!-- > " + run + " -->", "<x>&quot;" + run + "'</x>"};
        for (const std::string& extra : extras)
            QCOMPARE(textOf(parse(cleanWith("<layer", qs(extra) + "<layer"))),
                     cleanWith("<layer", qs(extra) + "<layer"));
        const std::string flat(2000, '7');
        QCOMPARE(parse(mapText(2, 2, "", "note='<x>" + flat + "<y>'")).xml->get("note"), "<x>" + flat + "<y>");
        const auto refusalAfter = [](const std::string& text) {
            return refusalOf([&] { (void)parse(mapText(2, 2, "<x>" + text + "</x><layer width='x'/>")); });
        };
        QCOMPARE(refusalAfter(run), refusalAfter(std::string(300, '\n')));
    }

    void csvHoldsGidsOfAnyLengthWithAnySpacing() {
        Dice dice(1);
        std::vector<Gid> gids;
        std::string csv;
        for (int i = 0; i < 40 * 30; ++i) {
            gids.push_back(static_cast<Gid>(dice.roll(0, 0xffff)) * 0x10001U >>
                           static_cast<unsigned>(dice.roll(0, 31)));
            csv += (i > 0 ? dice.pick(std::array{",", ",", ",", ", ", " ,", ",\n", ",  "}) : "") +
                   std::to_string(gids.back());
        }
        const Level read = parse(mapText(40, 30, "<layer><data encoding='csv'>" + csv + "</data></layer>"));
        for (const Level& level : {read, parse(textOf(read))})
            forEachCell(level.extent, [&](CellPos cell) {
                QCOMPARE(level.layers[0]->cells.at(cell), gids[level.extent.indexOf(cell)]);
            });
    }

    void whatIsNotUnderstoodComesBackByteForByte() {
        for (const QString name : {"unknown-xml", "awkward-values", "missing-tilesets", "exponents", "backslash-path",
                                   "byte-order-mark", "empty-tile-elements", "flipped-gids"})
            QCOMPARE(textOf(loadLevel(dataPath("awkward/" + name + ".tmx"))),
                     bytesOf(dataPath("awkward/" + name + ".tmx")));
        for (const std::string& text :
             {cleanWith("\n", "\r\n"),
              cleanWith("<map", "<!DOCTYPE map [<!ELEMENT map ANY><!-- ]> -->]>\n<!-- a -->\n<map") + "<!-- b -->\n",
              cleanWith("<layer", "<?hint a > b --> c?>\n<x> a <y/> <!-- > <z> --></x><blank>  </blank>\n<layer"),
              mapText(2, 2, "<layer name=\"bare\"/>\n<layer><data/></layer><group/>")})
            QCOMPARE(textOf(parse(text)), text);
    }

    void otherEncodingsAndEntitiesKeepTheirMeaning() {
        const auto nameIn = [](const std::string& text) { return qs(parse(text).layers.at(0)->name); };
        const auto declared = [](const QString& encoding, const QByteArray& name) {
            return QByteArray::fromStdString(cleanWith("UTF-8", encoding)).replace("Ground", name).toStdString();
        };
        QCOMPARE(nameIn(declared("windows-1252", "\x80\xE9")), "€é");
        QCOMPARE(nameIn(declared("UTF-8", "\xE9")), "é");
        QCOMPARE(nameIn(declared("Shift_JIS", "\x92\x6E")), "地");
        QCOMPARE(nameIn(declared("UTF-8", "&#x1F600;&#233; a & b\nc")), "😀é a & b c");
        QCOMPARE(nameIn(qs(declared("UTF-8", "&who;"))
                            .replace("<map", "<!DOCTYPE map [<!ENTITY who 'me &amp; you'>]><map")
                            .toStdString()),
                 "me & you");
        for (const auto encoding : {QStringEncoder::Utf16BE, QStringEncoder::Utf32LE})
            QCOMPARE(nameIn(QByteArray(QStringEncoder(encoding).encode(qs(declared("UTF-16", "😀")))).toStdString()),
                     "😀");
    }

    void usersTextStaysText() {
        const std::string text = "<a href=\"x\">&amp; ]]> \t'é'\n\r 二";
        Level level = parse(cleanText());
        editObject(level, allObjects(level)[0].object->key, [&](Node& xml) {
            xml.set("name", text);
            wallsnap::setProperty(xml, {text, "string", text});
        });
        const Level again = parse(textOf(level));
        QCOMPARE(allObjects(again)[0].object->name, text);
        QCOMPARE(allObjects(again)[0].object->properties, (std::vector{Property{text, "string", text}}));
    }

    void everyEncodingKeepsEveryCell() {
        Level level = parse(mapText(1, 1, "<layer name=\"L\"><data encoding=\"csv\"/></layer>", " infinite=\"1\""));
        Dice dice(1);
        CellWriter writer;
        for (int i = 0; i < 500; ++i)
            writer.set({dice.roll(-70, 70), dice.roll(-40, 9)}, static_cast<Gid>(dice.roll(1, 1 << 30)) * 4U);
        setCells(level, level.layers[0]->key, writer.result());
        QCOMPARE(level.extent, (CellRect{-80, -48, 160, 64}));
        for (const Encoding encoding :
             {Encoding::Xml, Encoding::Csv, Encoding::Base64, Encoding::Zlib, Encoding::Gzip, Encoding::Zstd}) {
            const Level again = parse(tmxToString(level, {level.folder, encoding}));
            QVERIFY(again.infinite && again.layers[0]->data->encoding == encoding);
            QVERIFY(again.layers[0]->cells.differences(level.layers[0]->cells).empty());
        }
    }

    void commentsStayBesideTheirNeighboursThroughEdits() {
        Level level = parse(mapText(2, 2,
                                    "<objectgroup name=\"A\"/>\n<!-- on B -->\n<objectgroup name=\"B\"/>\n<!-- on C "
                                    "-->\n<objectgroup name=\"C\"/>"));
        removeLayer(level, level.layers[0]->key);
        QCOMPARE(textOf(level),
                 mapText(2, 2, "<!-- on B -->\n<objectgroup name=\"B\"/>\n<!-- on C -->\n<objectgroup name=\"C\"/>"));
    }

    void damagedFilesAreRefusedWithLineAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const std::string& text, const char* expected) {
            QTest::newRow(name) << qs(text) << QString(expected);
        };
        const auto csv = [](const std::string& cells) {
            return mapText(2, 2, layerText("<data encoding=\"csv\">\n" + cells + "</data>"));
        };
        const std::string huge = "width=\"16384\" height=\"16384\"";
        row("empty", "", "test.tmx: the file is empty");
        row("cut off", cleanText().substr(0, cleanText().find("2,1,2")), ":8: the file ends");
        row("not a map", "<html/>", ":1: this is not a map");
        row("json", "{}", "JSON");
        row("two roots", cleanText() + "<map/>", ":19: more follows");
        row("stray end tag", cleanText() + "</group><layer/></map>", "a closing tag with no opening one");
        row("too many empty layers", mapText(16384, 16384, "<layer/><layer/>"), "268435456 cells");
        row("chunks far apart",
            mapText(2, 2,
                    layerText("<data encoding='csv'><chunk x='-9000' y='0' width='1' height='1'>x</chunk><chunk "
                              "x='9000' y='0' width='1' height='1'>x</chunk></data>"),
                    "infinite='1'"),
            "the chunks span more than 16384");
        row("decimal comma", cleanWith("x=\"18\"", "x=\"18,5\""), ":16: <object> has x=\"18,5\"");
        row("trailing letters", cleanWith("x=\"18\"", "x=\"12abc\""), "12abc");
        row("too few", csv("1,2,3"), ":3: there are 3 cells");
        row("too many", csv("1,2,3,4,5"), "there are 5 cells");
        row("letters", csv("1,2,\n3,x4"), ":5: the csv data has \"x4\"");
        row("overflow", csv("1,2,3,4294967296"), "4294967296");
        row("bad base64", mapText(2, 2, layerText("<data encoding=\"base64\">@@@@</data>")), "base64 data is corrupt");
        row("bad zlib", mapText(2, 2, layerText("<data encoding=\"base64\" compression=\"zlib\">AAAAAAAA</data>")),
            "zlib data is corrupt");
        row("compression", mapText(2, 2, layerText("<data encoding=\"base64\" compression=\"lzma\">AA</data>")),
            "\"lzma\"");
        row("zlib bomb", mapText(2, 2, layerText(packedText(Encoding::Zlib, 9000))), "holds more than the 4 cells");
        row("zstd bomb", mapText(2, 2, layerText(packedText(Encoding::Zstd, 9000))), "holds more than the 4 cells");
        row("huge claim", mapText(2, 2, layerText(packedText(Encoding::Gzip, 2), huge)), "holds fewer than");
        row("too many cells",
            mapText(2, 2, layerText(packedText(Encoding::Gzip, 2), huge) + layerText(packedText(Encoding::Gzip, 2))),
            "268435456 cells");
        row("zero", mapText(0, 2, ""), "width=\"0\"");
        row("negative", mapText(2, -2, ""), "height=\"-2\"");
        row("too wide", mapText(16385, 2, ""), "1 to 16384");
        row("too many pixels", cleanWith("tilewidth=\"16\"", "tilewidth=\"900000\""), "4000000 a side");
        for (const int depth : {65, 100'000})
            row(depth == 65 ? "deep" : "deeper",
                mapText(2, 2, (QString("<group>").repeated(depth) + QString("</group>").repeated(depth)).toStdString()),
                "more than 64 deep");
        row("entity bomb", "<!DOCTYPE map [<!ENTITY a '&a;&a;'>]>" + mapText(2, 2, "<group name='&a;'/>"),
            "expands too far");
    }
    void damagedFilesAreRefusedWithLineAndCause() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const QString refusal = refusalOf([&] { (void)parse(text.toStdString()); });
        QVERIFY2(refusal.startsWith("test.tmx:") && refusal.contains(expected), qPrintable(refusal));
    }

    void templatesThatReferToThemselvesAreRefused() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.tx"), "<template><object template=\"b.tx\"/></template>");
        writeFile(folder.filePath("b.tx"), "<template><object template=\"a.tx\"/></template>");
        writeFile(folder.filePath("m.tmx"), mapText(2, 2, "<objectgroup><object template=\"a.tx\"/></objectgroup>"));
        QVERIFY(refusalOf([&] {
                    (void)loadLevel(folder.filePath("m.tmx"));
                }).contains("a.tx: the template refers to itself"));
    }

    void oneCellOfAMapThatTiledSavedIsOneLine() {
        WALLSNAP_NEEDS_CORPUS();
        int edited = 0;
        for (const QString& path : corpusMaps()) {
            Level level = loadLevel(path);
            QVERIFY2(textOf(level) == bytesOf(path), qPrintable(path));
            for (const Shared<Layer>& layer : std::vector(level.layers)) {
                if (!layer->data || layer->data->encoding != Encoding::Csv || level.infinite)
                    continue;
                CellWriter writer(layer->cells);
                writer.set({1, 1}, writer.at({1, 1}) + 1);
                setCells(level, layer->key, writer.result());
                const QStringList before = qs(bytesOf(path)).split('\n');
                const QStringList after = qs(textOf(level)).split('\n');
                QCOMPARE(after.size(), before.size());
                QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                            std::not_equal_to()),
                         1);
                ++edited;
                break;
            }
        }
        QVERIFY(edited > 20);
    }

    void wideTextIsReadInEachFormAndDamagedTextIsRefused() {
        const QString text = "\n" + qs(cleanWith("Ground", "地😀"));
        for (const auto encoding :
             {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE, QStringEncoder::Utf32LE, QStringEncoder::Utf32BE}) {
            for (const QString& marked : {text, QChar(QChar::ByteOrderMark) + text}) {
                const std::string bytes = QByteArray(QStringEncoder(encoding).encode(marked)).toStdString();
                QCOMPARE(qs(parse(bytes).layers.at(0)->name), "地😀");
                QVERIFY(refusalOf([&] { (void)parse(bytes + "x"); }).endsWith(" text is damaged"));
            }
        }
        const auto refusalWith = [](const QString& encoding, const char* name) {
            const QByteArray bytes = QByteArray::fromStdString(cleanWith("UTF-8", encoding)).replace("Ground", name);
            return refusalOf([&] { (void)parse(bytes.toStdString()); });
        };
        QCOMPARE(refusalWith("UTF-8", "é\xE9"), "test.tmx:7: the text is not valid UTF-8");
        QCOMPARE(refusalWith("Klingon", "a"),
                 "test.tmx:1: the text cannot be read as \"klingon\"; save the file as UTF-8");
        QCOMPARE(refusalWith("cp1252", "\x81\x9D"), "");
    }

    void whatWouldBeTooLargeToReadIsCompressedOrRefused() {
        const Level level = newRoom(200, 200, {16, 16}, "/");
        const auto size = std::ssize(textOf(level));
        std::string stored;
        const auto write = [&](Compressing compressing, std::int64_t limit) {
            return qs(writeReadableMap(
                level, MapSyntax::Tmx, {"/"}, compressing,
                [&stored](const Producer& produce) {
                    std::string text;
                    produce([&text](std::string_view piece) { text += piece; });
                    stored = text;
                },
                limit));
        };
        QVERIFY(write(Compressing::Forbidden, size).isEmpty() && stored == textOf(level));
        for (const std::int64_t limit : {size - 1, size / 2}) {
            QVERIFY(refusalOf([&] {
                        write(Compressing::Forbidden, limit);
                    }).endsWith("choose the encoding zlib, gzip or zstd"));
            QVERIFY(write(Compressing::Allowed, limit).contains("compressed with zlib") && std::ssize(stored) <= limit);
            QVERIFY(terrainOf(parse(stored)) == terrainOf(level));
        }
        QVERIFY(refusalOf([&] { write(Compressing::Allowed, 500); }).endsWith("crop the map, or remove layers"));
    }

    void anEditThatTheReaderWouldRefuseIsRefused() {
        Level level = parse(
            mapText(16384, 8192, "<layer/><layer/><objectgroup><object type='hero' width='wide'/></objectgroup>"));
        QVERIFY(
            refusalOf([level]() mutable { addLayer(level, LayerKind::Tiles, "Third"); }).contains("268435456 cells"));
        QVERIFY(refusalOf([&] {
                    editObject(level, allObjects(level)[0].object->key, [](Node& xml) { xml.set("type", "crate"); });
                }).contains("not a number"));
    }
};

WALLSNAP_SUITE(TmxTest)

} // namespace wallsnap::test

#include "tmx_test.moc"
