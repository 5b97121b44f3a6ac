#include "editor-core/library/library_pattern.h"

#include "editor-core/document/files.h"
#include "editor-core/document/text.h"
#include "editor-core/library/yaml_reading.h"

#include <QDir>
#include <QRegularExpression>

#include <fmt/ranges.h>

namespace tactus {

std::vector<std::string> tagsFrom(std::string_view text) {
    constexpr std::size_t mostTags = 32;
    constexpr std::size_t longestTag = 60;
    std::vector<std::string> tags;
    for (const QString& part : QString::fromUtf8(text).split(',')) {
        const std::string tag(trimmed(atMostBytes(part.simplified().toStdString(), longestTag)));
        const auto isSame = [&](const std::string& other) { return equalsIgnoringCase(tag, other); };
        if (!tag.empty() && tags.size() < mostTags && std::ranges::none_of(tags, isSame)) tags.push_back(tag);
    }
    return tags;
}

std::string tagsText(const std::vector<std::string>& tags) {
    return fmt::format("{}", fmt::join(tags, ", "));
}

std::string patternFileText(const PatternFormat& format, const LibraryPattern& pattern) {
    return format.write(pattern) + (pattern.tags.empty() ? "" : "# Tags: " + tagsText(pattern.tags) + '\n');
}

Result<LibraryPattern> readPatternFile(const PatternFormat& format, std::string_view fileName,
                                       std::string_view bytes) {
    static const QRegularExpression tagsLine(R"(^\h*#\h*tags\h*:(.*))",
                                             QRegularExpression::CaseInsensitiveOption |
                                                 QRegularExpression::MultilineOption);
    return format.read(fileName, bytes).map([&](LibraryPattern pattern) {
        pattern.name = fileName.substr(0, fileName.rfind('.'));
        pattern.tags =
            tagsFrom(tagsLine.match(QString::fromStdString(plainLines(bytes))).captured(1).toStdString());
        return pattern;
    });
}

std::vector<Member> starterFiles(std::string_view extension) {
    std::vector<Member> files;
    for (const QFileInfo& entry : QDir(":/patterns").entryInfoList()) {
        QFile file(entry.filePath());
        if (hasExtension(entry.fileName().toStdString(), extension) && file.open(QIODevice::ReadOnly))
            files.push_back({entry.fileName().toStdString(), file.readAll().toStdString()});
    }
    return files;
}

} // namespace tactus
