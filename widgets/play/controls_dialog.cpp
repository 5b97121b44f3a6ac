#include "widgets/play/controls_dialog.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace tactus {

ControlsDialog::ControlsDialog(Game game, QWidget& window)
    : QDialog(&window), m_bindings(game), m_message(plainLabel({}, colour::dimText)) {
    setWindowTitle(game == Game::Catch ? tr("Controls for osu!catch") : tr("Controls for Violet Rush"));
    auto* grid = new QGridLayout;
    int column = 1;
    for (const QString& heading : {tr("Key"), tr("Other key"), tr("Gamepad")})
        grid->addWidget(plainLabel(heading, colour::dimText), 0, column++, Qt::AlignCenter);
    for (std::size_t row = 0; row < m_bindings.rows().size(); ++row) {
        QString name = qString(buttonNames[std::size_t(m_bindings.rows()[row].button)]);
        name[0] = name[0].toUpper();
        grid->addWidget(plainLabel(name), int(row) + 1, 0);
        for (std::size_t slot = 0; slot <= Bindings::gamepadColumn; ++slot) {
            const Cell cell{new QPushButton, row, slot};
            cell.button->setObjectName(QString("%1 %2").arg(name).arg(slot + 1));
            cell.button->setAccessibleName(cell.button->objectName());
            cell.button->setMinimumWidth(120);
            cell.button->setAutoDefault(false);
            connect(cell.button, &QPushButton::clicked, this, [this, cell] {
                m_waiting = cell;
                setFocus();
                refresh();
            });
            grid->addWidget(cell.button, int(row) + 1, int(slot) + 1);
            m_cells.push_back(cell);
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        m_bindings.restoreDefaults();
        refresh();
    });
    buttons->button(QDialogButtonBox::RestoreDefaults)->setAutoDefault(false);
    auto* body = new QVBoxLayout(this);
    body->addLayout(grid);
    body->addWidget(m_message);
    body->addWidget(buttons);

    connect(&m_gamepad, &Gamepad::changed, this, [this](int button, bool isPressed) {
        if (isPressed && m_waiting && m_waiting->column == Bindings::gamepadColumn)
            take({Control::Device::Gamepad, button});
    });
    m_gamepad.setListening(true);
    refresh();
}

bool ControlsDialog::event(QEvent* event) {
    if (!m_waiting || event->type() != QEvent::KeyPress) return QDialog::event(event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() == Qt::Key_Escape) {
        std::exchange(m_waiting, {})->button->setFocus();
        refresh();
    } else if (key.key() == Qt::Key_Delete) {
        take({});
    } else if (!key.isAutoRepeat() && m_waiting->column != Bindings::gamepadColumn) {
        take(Control::of(key));
    }
    return true;
}

void ControlsDialog::take(const Control& control) {
    if (const Result<> bound = m_bindings.bind(m_waiting->row, m_waiting->column, control); !bound) {
        m_message->setText(qString(bound.error()));
        return;
    }
    std::exchange(m_waiting, {})->button->setFocus();
    refresh();
}

void ControlsDialog::refresh() {
    for (const Cell& cell : m_cells) {
        const QString name = m_bindings.rows()[cell.row].controls[cell.column].name().replace("&", "&&");
        cell.button->setText(m_waiting && m_waiting->button == cell.button ? tr("Press one…") : name);
    }
    m_message->setText(m_waiting ? tr("Delete clears it, and Esc keeps it.")
                                 : tr("Click a control to change it."));
}

} // namespace tactus
