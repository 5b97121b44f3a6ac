#include "tests/bench/programs.h"

#include "tests/bench/table.h"

#include <QProcess>

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <fstream>

namespace tactus::bench {
namespace {

double cpuMsOf(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return 1e3 * double(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           double(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

void runToEnd(QProcess& process, const QString& program, const QStringList& arguments) {
    process.start(program, arguments);
    // Status 1 is a check that has found something.
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() > 1)
        throw std::runtime_error((program + " failed: " + process.readAllStandardError()).toStdString());
}

} // namespace

Cost costOf(const QString& program, const QStringList& arguments) {
    std::vector<double> wall;
    std::vector<double> cpu;
    for (int run = 0; run < 5; ++run) {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        const double before = cpuMsOf(RUSAGE_CHILDREN);
        wall.push_back(msOf([&] { runToEnd(process, program, arguments); }));
        cpu.push_back(cpuMsOf(RUSAGE_CHILDREN) - before);
    }
    return {medianOf(wall), medianOf(cpu)};
}

double peakMegabytesOf(const QString& program, const QStringList& arguments) {
    // Through a small program, because a child's peak starts at its parent's size.
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    runToEnd(process, "time", QStringList{"-f", "%M", program} + arguments);
    return process.readAllStandardError().trimmed().split('\n').back().toDouble() * 1024 / 1e6;
}

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    runToEnd(process, program, arguments);
    return process.readAllStandardOutput();
}

double ownCpuMs() {
    return cpuMsOf(RUSAGE_SELF);
}

double residentMegabytes() {
    malloc_trim(0);
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * double(sysconf(_SC_PAGESIZE)) / 1e6;
}

} // namespace tactus::bench
