#pragma once

#include <functional>

namespace tactus {

class Banners;
class Editor;

/// Keeps a banner up for each of the chart's remedies, and for a sound device that is silent.
void watchForTrouble(Editor& editor, Banners& banners, const std::function<void()>& showProblems,
                     const std::function<void()>& showSound);

} // namespace tactus
