#pragma once

#include <QAbstractButton>

namespace tactus {

/// A large button with an icon, a title and a line under it.
class StartTile : public QAbstractButton {
public:
    StartTile(std::string_view iconName, QRgb tint, const QString& title);

    void setDetail(const QString& detail);
    /// For a song that is dragged over it.
    void setTargeted(bool isTargeted);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRgb m_tint;
    QString m_detail;
    bool m_isTargeted = false;
};

} // namespace tactus
