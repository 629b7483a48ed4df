#pragma once

#include "node.h"
#include "sink.h"

#include <optional>
#include <string>
#include <vector>

namespace wallsnap {

/// JSON with the order, spelling and white space that it was written with.
struct JsonValue {
    enum class Form : std::uint8_t {
        Scalar,
        Numbers, ///< A list of nothing else. It stays one text, since it may be the cells of a huge layer.
        Object,
        Array
    };

    Form form = Form::Scalar;
    std::string text = "null"; ///< As written; of `Numbers`, without the brackets.
    std::vector<JsonValue> parts = {};
    std::string key = {};
    int line = 0;
    // Where one of these is not known, the printer follows what is round it.
    std::optional<std::string> lead = std::nullopt;  ///< The white space before it, or before its key.
    std::optional<std::string> colon = std::nullopt; ///< With the white space on both sides.
    std::optional<std::string> tail = std::nullopt;  ///< The white space before its closing bracket.

    const JsonValue* model = nullptr; ///< For `dress`.
    /// In place of the text of `Numbers`. It is given a line break with the present indentation.
    std::function<void(const Sink&, const std::string& newLine)> produce = {};

    [[nodiscard]] static JsonValue object() { return {Form::Object}; }
    [[nodiscard]] static JsonValue array() { return {Form::Array}; }
    [[nodiscard]] static JsonValue string(std::string_view content);
    [[nodiscard]] static JsonValue number(double value);
    [[nodiscard]] static JsonValue flag(bool value) { return {Form::Scalar, value ? "true" : "false"}; }

    [[nodiscard]] bool isObject() const { return form == Form::Object; }
    [[nodiscard]] bool isArray() const { return form == Form::Array; }
    [[nodiscard]] bool isString() const { return form == Form::Scalar && text.starts_with('"'); }
    [[nodiscard]] bool isFlag() const { return form == Form::Scalar && (text == "true" || text == "false"); }
    [[nodiscard]] bool isNull() const { return form == Form::Scalar && text == "null"; }
    [[nodiscard]] bool isNumber() const { return form == Form::Scalar && !isString() && !isFlag() && !isNull(); }
    /// Null, false, or an empty object or list.
    [[nodiscard]] bool saysNothing() const;
    /// A string's content, or any other scalar as written. Throws `ContentError` for an object or a list.
    [[nodiscard]] std::string plain() const;

    /// The last member with this key, as in other readers. Null if there is none.
    [[nodiscard]] const JsonValue* find(std::string_view name) const;
    [[nodiscard]] JsonValue* find(std::string_view name);
    JsonValue& add(std::string name, JsonValue value);
};

/// Whether a file starts as JSON does, in any encoding.
[[nodiscard]] bool looksLikeJson(std::string_view bytes);

struct JsonFile {
    JsonValue root; ///< Its `lead` has all that comes before it.
    XmlStyle style;
};

/// Throws `ContentError`.
[[nodiscard]] JsonFile readJsonText(std::string bytes);
/// With line feeds, whatever the style says, and without its epilog.
void printJson(const JsonValue& root, const XmlStyle& style, const Sink& sink);
[[nodiscard]] std::string jsonToString(const JsonValue& root, const XmlStyle& style);

/// Gives a new tree the order of keys and the white space of its models, and their spelling of equal values. A part
/// with no model takes the one in its place in its parent's.
void dress(JsonValue& value, const JsonValue* inherited = nullptr);

} // namespace wallsnap
