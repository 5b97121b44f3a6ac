#pragma once

#include <QStringList>

// Measuring other programs, and this one's use of the machine.
namespace tactus::bench {

/// Medians of five runs.
struct Cost {
    double wallMs = 0;
    /// Of every thread, in the program and in the kernel.
    double cpuMs = 0;
};

/// These throw if the program refuses its input.
Cost costOf(const QString& program, const QStringList& arguments);
double peakMegabytesOf(const QString& program, const QStringList& arguments);
QByteArray outputOf(const QString& program, const QStringList& arguments);

double ownCpuMs();
/// In use by this program now.
double residentMegabytes();

} // namespace tactus::bench
