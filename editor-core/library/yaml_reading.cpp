#include "editor-core/library/yaml_reading.h"

#include "editor-core/document/document.h"
#include "editor-core/document/text.h"

#include <cmath>

namespace tactus {

std::string plainLines(std::string_view bytes) {
    std::string text;
    if (const Result<Document> document = Document::fromBytes(std::string(bytes))) {
        for (const Line& line : document->lines()) text.append(line.text()) += '\n';
    }
    return text;
}

Result<> readYaml(std::string_view fileName, std::string_view bytes,
                  const std::function<void(const YAML::Node&)>& read) {
    if (bytes.size() > largestPatternFile) return failure("{}:1: it is too large for a pattern", fileName);
    try {
        read(YAML::Load(plainLines(bytes)));
        return {};
    } catch (const YAML::Exception& fault) {
        return failure("{}:{}: {}", fileName, std::max(fault.mark.line + 1, 1), fault.msg);
    }
}

void refuseAt(const YAML::Node& node, const std::string& cause) {
    throw YAML::Exception(node.Mark(), cause);
}

std::optional<YAML::Node> findEntry(const YAML::Node& map, std::string_view key) {
    if (!map.IsMap()) return std::nullopt;
    for (const auto& entry : map) {
        if (equalsIgnoringCase(entry.first.Scalar(), key)) return entry.second;
    }
    return std::nullopt;
}

YAML::Node entryOf(const YAML::Node& map, std::string_view key) {
    const std::optional<YAML::Node> entry = findEntry(map, key);
    if (!entry) refuseAt(map, fmt::format("\"{}\" is missing", key));
    return *entry;
}

double numberOf(const YAML::Node& map, std::string_view key, double least, double most) {
    const YAML::Node node = entryOf(map, key);
    const std::optional<double> number = parseNumber(node.Scalar());
    if (!number || *number < least || *number > most) {
        // The parser marks an empty value at whatever follows it.
        refuseAt(node.IsNull() ? map : node, fmt::format("{} is {}, not a number from {} to {}", key,
                                                         excerpt(node.Scalar()), least, most));
    }
    return *number;
}

int wholeNumberOf(const YAML::Node& map, std::string_view key, int least, int most) {
    const double number = numberOf(map, key, least, most);
    if (number != std::floor(number))
        refuseAt(entryOf(map, key), fmt::format("{} is {}, not a whole number", key, numberText(number)));
    return int(number);
}

} // namespace tactus
