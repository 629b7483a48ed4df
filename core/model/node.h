#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wallsnap {

template <typename T>
using Shared = std::shared_ptr<const T>;

template <typename T>
[[nodiscard]] Shared<T> share(T value) {
    return std::make_shared<const T>(std::move(value));
}

/// Names a layer, object or tileset while a level is open. TMX ids cannot: they may be missing or repeated.
enum class Key : std::uint32_t { None = 0 };

struct Attribute {
    std::string name;
    std::string value;
    bool operator==(const Attribute&) const = default;
};

struct JsonValue;

/// XML as it was read, or Tiled's JSON in the same terms. It is the one truth about a level: typed fields are derived
/// from it, edits change it, and saving writes it, so whatever Wallsnap does not understand stays as it was.
struct Node {
    enum class Kind : std::uint8_t {
        Element,
        Text,
        Verbatim, ///< A comment or processing instruction, with its brackets.
        Foreign,  ///< A member of a JSON object that TMX has no place for. `name` is its key, and `content` its value.
        Slot      ///< Where the layer, object or tileset `key` stood. `name` is the kind of slot.
    };

    Kind kind = Kind::Element;
    int line = 0;
    Key key = Key::None;
    std::string name;
    std::string content; ///< Of text and verbatim nodes.
    std::vector<Attribute> attributes;
    std::vector<Node> children;
    std::optional<std::string> lead; ///< The white space before it. Without, the writer indents it.
    std::optional<std::string> tail; ///< The white space before its end tag, if it had one.

    Shared<JsonValue> origin; ///< What it was read from, for the order, spelling and white space of a JSON file.

    [[nodiscard]] static Node element(std::string name, std::vector<Attribute> attributes = {});
    [[nodiscard]] static Node slot(std::string name, Key key = Key::None);
    [[nodiscard]] static Node textNode(std::string content);

    [[nodiscard]] bool is(std::string_view elementName) const { return kind == Kind::Element && name == elementName; }
    [[nodiscard]] const std::string* find(std::string_view attribute) const;
    [[nodiscard]] bool has(std::string_view attribute) const { return find(attribute) != nullptr; }
    [[nodiscard]] std::string get(std::string_view attribute, std::string_view fallback = {}) const;
    [[nodiscard]] const Node* child(std::string_view elementName) const;
    [[nodiscard]] Node* child(std::string_view elementName);
    [[nodiscard]] std::vector<const Node*> all(std::string_view elementName) const;
    [[nodiscard]] std::string text() const;

    // These throw a `ContentError` with the line, the attribute and the value if it is not what they ask for.
    [[nodiscard]] double number(std::string_view attribute, double fallback) const;
    [[nodiscard]] std::int64_t wide(std::string_view attribute, std::int64_t fallback, std::int64_t low,
                                    std::int64_t high) const;
    [[nodiscard]] int whole(std::string_view attribute, int fallback, int low, int high) const;
    [[nodiscard]] bool flag(std::string_view attribute, bool fallback) const;

    void set(std::string_view attribute, std::string value);
    /// Leaves the text alone if it already means `value`, so that `2.50` stays `2.50`.
    void setNumber(std::string_view attribute, double value);
    /// Like `set`, but leaves the attribute out where `value` is its default, as Tiled does.
    void setUnless(std::string_view attribute, std::string value, std::string_view standard);
    void remove(std::string_view attribute);
    void setText(std::string value);
    Node& insert(std::size_t index, Node node);
    Node& append(Node node) { return insert(children.size(), std::move(node)); }
    void removeAll(std::string_view elementName);
    /// Lets the writer indent this node and all in it afresh, after it has moved to another depth.
    void forgetLayout();

    bool operator==(const Node&) const = default;
};

/// How a file spells its nodes.
enum class Dialect : std::uint8_t {
    Xml,
    Json,
    JsonWithClass, ///< Tiled 1.9 calls the type of an object or a tile its class.
    OldJson        ///< Before Tiled 1.2, properties and tiles are objects and not lists.
};

/// What surrounds the root element of a file, and how the file is laid out.
struct XmlStyle {
    std::string prolog = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    std::string epilog = "\n";
    std::string indent = " ";
    bool crlf = false;
    Dialect dialect = Dialect::Xml;

    [[nodiscard]] bool isJson() const { return dialect != Dialect::Xml; }

    bool operator==(const XmlStyle&) const = default;
};

struct XmlDocument {
    Node root;
    XmlStyle style;
};

} // namespace wallsnap
