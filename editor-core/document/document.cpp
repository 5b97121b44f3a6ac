#include "editor-core/document/document.h"

#include <QStringConverter>

namespace tactus {
namespace {

using Encoding = Document::Encoding;

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

std::string recoded(std::string_view bytes, QStringConverter::Encoding from, QStringConverter::Encoding to) {
    QStringDecoder decoder(from,
                           QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom);
    const QString text = decoder(QByteArrayView(bytes.data(), std::ssize(bytes)));
    return QByteArray(QStringEncoder(to)(text)).toStdString();
}

QStringConverter::Encoding utf16Of(Encoding encoding) {
    return encoding == Encoding::Utf16LittleEndian ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

Encoding encodingOf(std::string_view bytes) {
    const auto marked = QStringConverter::encodingForData(QByteArrayView(bytes.data(), std::ssize(bytes)));
    if (marked == QStringConverter::Utf8) return Encoding::Utf8WithMark;
    if (marked == QStringConverter::Utf16LE) return Encoding::Utf16LittleEndian;
    if (marked == QStringConverter::Utf16BE) return Encoding::Utf16BigEndian;
    return Encoding::Plain;
}

bool isUtf16(Encoding encoding) {
    return encoding == Encoding::Utf16LittleEndian || encoding == Encoding::Utf16BigEndian;
}

std::string_view firstLineEnding(std::string_view text) {
    const std::size_t at = text.find_first_of("\r\n");
    if (at == std::string_view::npos || text[at] == '\n') return "\n";
    return text.substr(at).starts_with("\r\n") ? "\r\n" : "\r";
}

/// Finds line ends with two searches that each pass over the text once.
class LineCutter {
public:
    explicit LineCutter(std::string_view text)
        : m_text(text), m_return(text.find('\r')), m_feed(text.find('\n')) {}

    std::size_t endOfLineAt(std::size_t start) {
        if (m_return < start) m_return = m_text.find('\r', start);
        if (m_feed < start) m_feed = m_text.find('\n', start);
        return (m_return < m_feed && m_return + 1 != m_feed ? m_return : m_feed) + 1;
    }

private:
    std::string_view m_text;
    std::size_t m_return;
    std::size_t m_feed;
};

} // namespace

Result<Document> Document::fromBytes(std::string bytes) {
    Document document;
    document.m_form.encoding = encodingOf(bytes);
    if (isUtf16(document.m_form.encoding)) {
        std::string utf8 = recoded(bytes, utf16Of(document.m_form.encoding), QStringConverter::Utf8);
        if (recoded(utf8, QStringConverter::Utf8, utf16Of(document.m_form.encoding)) != bytes)
            return failure("its UTF-16 text is damaged, so saving it would lose part of it");
        bytes = std::move(utf8);
    }
    const std::size_t first = document.m_form.encoding == Encoding::Plain ? 0 : utf8Mark.size();
    document.m_form.lineEnding = firstLineEnding(bytes);
    document.m_form.lacksLastEnding =
        bytes.size() > first && !bytes.ends_with('\n') && !bytes.ends_with('\r');
    if (document.m_form.lacksLastEnding) bytes += document.m_form.lineEnding;

    const auto file = std::make_shared<const std::string>(std::move(bytes));
    LineCutter cutter(*file);
    std::vector<Slot> order;
    for (std::size_t start = first; start < file->size();) {
        if (order.size() == mostLines) return failure("it has more than the limit of {} lines", mostLines);
        const std::size_t end = cutter.endOfLineAt(start);
        const Slot slot{(order.size() + 1) * spacing, LineId(order.size() + 1)};
        document.m_lines.set(slot.id,
                             {{file, file->data() + start}, std::uint32_t(end - start), slot.id, slot.place});
        order.push_back(slot);
        start = end;
    }
    document.m_form.firstUnusedId = LineId(order.size() + 1);
    document.m_order.update({}, std::move(order));
    return document;
}

std::string Document::toBytes() const {
    std::size_t total = utf8Mark.size();
    for (const Line& line : lines()) total += line.size;
    std::string bytes(m_form.encoding == Encoding::Plain ? "" : utf8Mark);
    bytes.reserve(total);
    std::size_t lastEnding = bytes.size();
    for (const Line& line : lines()) {
        lastEnding = bytes.size() + line.text().size();
        // Where line ends are mixed, this empty line would read as the end of the one before.
        if (line.bytes() == "\n" && bytes.ends_with('\r')) bytes += '\r';
        bytes += line.bytes();
    }

    if (m_form.lacksLastEnding) bytes.resize(lastEnding);
    return isUtf16(m_form.encoding) ? recoded(bytes, QStringConverter::Utf8, utf16Of(m_form.encoding))
                                    : bytes;
}

std::size_t Document::lineNumber(LineId id) const {
    return contains(id) ? m_order.indexOf(m_order.lowerBound({line(id).place})) + 1 : 0;
}

Place Document::placeBefore(Place place) const {
    const auto next = m_order.lowerBound({place});
    return next == m_order.begin() ? 0 : std::prev(next)->place;
}

Patch Document::apply(Patch patch) {
    // Most edits leave a line where it is, and so leave the order alone.
    std::vector<Slot> arriving;
    for (const Line& line : patch.inserted) {
        if (m_lines[line.id].place != line.place) arriving.push_back({line.place, line.id});
    }
    for (const Line& line : patch.removed) m_lines.set(line.id, {});
    for (const Line& line : patch.inserted) {
        m_lines.set(line.id, line);
        m_form.firstUnusedId = std::max(m_form.firstUnusedId, LineId(std::uint32_t(line.id) + 1));
    }
    std::vector<Slot> leaving;
    for (const Line& line : patch.removed) {
        if (m_lines[line.id].place != line.place) leaving.push_back({line.place, line.id});
    }
    m_order.update(std::move(leaving), std::move(arriving));

    std::swap(patch.removed, patch.inserted);
    return patch;
}

} // namespace tactus
