#include "widgets/start/thumbnails.h"

#include "editor-core/document/files.h"
#include "widgets/look/theme.h"

#include <QFile>
#include <QImageReader>

namespace tactus {
namespace {

QImage readThumbnail(const std::string& folder, const std::string& name, QSize size) {
    const auto path = staysInFolder(name) ? findNamedFile(folder, name) : std::nullopt;
    if (!path) return {};
    QFile file(*path);
    QImageReader reader(&file);
    constexpr int longestSide = 6000;
    const QSize whole = reader.size();
    if (whole.isEmpty() || std::max(whole.width(), whole.height()) > longestSide) return {};
    reader.setScaledSize(whole.scaled(size, Qt::KeepAspectRatioByExpanding).boundedTo(size * 4));
    const QImage image = reader.read();
    return image.copy({QPoint(image.width() - size.width(), image.height() - size.height()) / 2, size});
}

} // namespace

QImage Thumbnails::of(const ListedSet& set, QSize size) {
    if (set.background.empty()) return {};
    const QString key = qString(fmt::format("{} {}/{}", size.width(), set.folder, set.background));
    if (const QImage* known = m_cache.object(key)) return *known;
    if (m_job.isRunning()) return {};
    m_job.start(
        [folder = set.folder, name = set.background, size] { return readThumbnail(folder, name, size); },
        [this, key](QImage image) {
            m_cache.insert(key, new QImage(std::move(image)));
            m_loaded();
        });
    return {};
}

} // namespace tactus
