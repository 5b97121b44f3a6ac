#include "audio/stretching/course.h"

#include <algorithm>

namespace tactus::audio {

void Course::read(Frame from, std::span<StereoFrame> out) const noexcept {
    while (!out.empty()) {
        if (loop && from >= loop->end) from = loop->start + (from - loop->end) % (loop->end - loop->start);
        const Frame count = loop ? std::min<Frame>(std::ssize(out), loop->end - from) : std::ssize(out);
        song->read(from, out.first(count));
        from += count;
        out = out.subspan(count);
    }
}

} // namespace tactus::audio
