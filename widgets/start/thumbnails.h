#pragma once

#include "editor-core/library/listing.h"
#include "widgets/editor/background_job.h"

#include <QCache>
#include <QImage>

namespace tactus {

/// Small copies of sets' backgrounds, read on a worker as they are asked for.
class Thumbnails {
public:
    /// After each, `loaded` should ask again for those that it still shows.
    explicit Thumbnails(std::function<void()> loaded) : m_loaded(std::move(loaded)) {}

    /// Null until it is read, and for a set that has none.
    QImage of(const ListedSet& set, QSize size);

private:
    std::function<void()> m_loaded;
    QCache<QString, QImage> m_cache{300};
    BackgroundJob m_job;
};

} // namespace tactus
