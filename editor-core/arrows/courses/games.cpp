#include "editor-core/arrows/courses/climb/climb.h"
#include "editor-core/arrows/courses/mine/mine.h"
#include "editor-core/arrows/courses/runner/runner.h"
#include "editor-core/arrows/courses/well/well.h"

namespace tactus::arrows::courses {

std::span<const Game> games() {
    static const std::vector<Game> all{
        runner::game(),
        mine::game(),
        well::game(),
        climb::game(),
    };
    return all;
}

} // namespace tactus::arrows::courses
