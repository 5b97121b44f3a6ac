#include "widgets/panels/colour_row.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QToolButton>

namespace tactus {
namespace {

constexpr qsizetype mostSwatches = 8;

} // namespace

ColourRow::ColourRow(std::function<void(const QString&)> commit) : m_commit(std::move(commit)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (qsizetype index = 0; index < mostSwatches; ++index) {
        auto* swatch = new QToolButton;
        swatch->setFixedSize(22, 22);
        swatch->setAccessibleName(tr("Colour %1").arg(index + 1));
        swatch->setToolTip(tr("Click to choose; right click to remove"));
        swatch->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(swatch, &QToolButton::clicked, this, [this, index] { pick(index); });
        connect(swatch, &QToolButton::customContextMenuRequested, this,
                [this, index] { m_commit((m_names.mid(0, index) + m_names.mid(index + 1)).join(' ')); });
        row->addWidget(swatch);
    }
    row->addStretch();
}

void ColourRow::showValue(const QString& value) {
    m_names = value.split(' ', Qt::SkipEmptyParts);
    const QList<QToolButton*> swatches = findChildren<QToolButton*>(Qt::FindDirectChildrenOnly);
    for (qsizetype index = 0; index < swatches.size(); ++index) {
        const bool isColour = index < m_names.size();
        const QString style =
            isColour ? "background: " + QColor(m_names[index]).name() : "padding: 0; border: 1px solid gray";
        if (swatches[index]->styleSheet() != "QToolButton { " + style + " }")
            swatches[index]->setStyleSheet("QToolButton { " + style + " }");
        swatches[index]->setText(isColour ? "" : "+");
        swatches[index]->setVisible(index <= m_names.size());
    }
}

void ColourRow::pick(qsizetype index) {
    const QColor picked = QColorDialog::getColor(QColor(m_names.value(index, "#ffc000")), window());
    if (picked.isValid())
        m_commit((m_names.mid(0, index) << picked.name() << m_names.mid(index + 1)).join(' '));
}

} // namespace tactus
