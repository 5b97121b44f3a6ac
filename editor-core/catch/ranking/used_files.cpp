#include "editor-core/catch/ranking/used_files.h"

#include "editor-core/document/text.h"

#include <QRegularExpression>

namespace tactus::osu {
namespace {

Storyboard storyboardOf(const Document& document) {
    constexpr std::size_t mostSearches = 20'000'000, longestEvent = 4096;
    Storyboard storyboard;
    // A longer name comes before one that it starts with.
    std::map<std::string_view, std::string_view, std::greater<>> variables;
    std::size_t searches = 0;
    for (const Line& line : document.lines()) {
        const std::string_view text = line.text();
        if (text.starts_with(' ') || text.starts_with('_') || text.size() > longestEvent) continue;
        if (const std::size_t mark = text.find('=');
            text.starts_with('$') && mark != std::string_view::npos) {
            variables[text.substr(0, mark)] = text.substr(mark + 1);
            continue;
        }
        std::string event(text);
        for (const auto& [name, value] : variables) {
            if (event.find('$') == std::string::npos) break;
            if (++searches > mostSearches) return {.isWhole = false};
            for (std::size_t at = event.find(name); at != std::string::npos && event.size() < longestEvent;
                 at = event.find(name, at + value.size()))
                event.replace(at, name.size(), value);
        }
        storyboard.add(event);
    }
    return storyboard;
}

QRegularExpression wholeName(const char* pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace

void Storyboard::add(std::string_view event) {
    constexpr std::size_t mostNamesRead = 1'000'000;
    const std::string name(parseEvent(event, 0).file);
    if (name.empty() || !isWhole) return;
    const bool isAnimation = event.starts_with("Animation") || event.starts_with('6');
    const int count = isAnimation ? gameInteger(Cells(event)[6]).value_or(0) : 1;
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    for (int frame = 0; frame < count && isWhole; ++frame) {
        files.insert(isAnimation ? std::string(name).insert(dot, std::to_string(frame)) : name);
        isWhole = ++namesRead < mostNamesRead && files.size() < mostMembers;
    }
}

const Result<Storyboard>& storyboardIn(const Folder& folder, const Folder::File& file) {
    return file.memo->get(
        [&] { return folder.read(file, mostChartBytes).and_then(Document::fromBytes).map(storyboardOf); });
}

bool isSkinElement(const std::string& name) {
    static const QRegularExpression pattern = wholeName(
        R"(skin\.ini|((approachcircle|hitcircle|slider|spinner|cursor|followpoint|reversearrow|lighting)[\w-]*)"
        R"(|(default|score|scorebar|combo|play|pause|fail|section|ranking|fruit|mania|arrow|inputoverlay)"
        R"(|nightcore|multi)-[\w-]+|(taiko|pippidon|comboburst|particle)[\w-]*|hit\d+[gk]?(-\d+)?|count\d?s?)"
        R"(|gos?|readys?|star2?|applause|combobreak|failsound|section(pass|fail))(@2x)?\.(png|jpg|wav|ogg|mp3))");
    return pattern.match(QString::fromStdString(name)).hasMatch();
}

bool isStreamSample(const std::string& name) {
    static const QRegularExpression pattern =
        wholeName(R"((normal|soft|drum)-slider(slide|whistle|tick)\d*\.(wav|ogg|mp3))");
    return pattern.match(QString::fromStdString(name)).hasMatch();
}

const Folder::File* firstFound(const Folder& folder, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        if (const Folder::File* const file = folder.find(name)) return file;
    }
    return nullptr;
}

const Folder::File* findEventFile(const Folder& folder, const std::string& name) {
    const Folder::File* const file = folder.find(name);
    return file != nullptr ? file : firstFound(folder, {name + ".png", name + ".jpg"});
}

} // namespace tactus::osu
