#pragma once

#include "widgets/panels/compare_page.h"

#include <QTabWidget>

namespace tactus {

namespace osu {
class CopierPage;
enum class CopiedPart;
} // namespace osu

/// Works on this chart with others: comparing and merging, and in a set copying.
class TogetherPanel : public QTabWidget {
    Q_OBJECT

public:
    TogetherPanel(Editor& editor, const ActionFinder& actionNamed, const std::function<void()>& finished);

    void showComparing() { setCurrentIndex(0); }
    void showCopying(osu::CopiedPart part);

private:
    osu::CopierPage* m_copier;
};

} // namespace tactus
