#include <QCoreApplication>
#include <QThreadPool>

#include <dlfcn.h>

#include <future>

// The system's Qt is not built for the thread sanitizer, which therefore cannot see it hand work from one
// thread to another. These stand in front of Qt's own functions, and say what each guarantees.

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizer's names.
extern "C" void __tsan_acquire(void* token);
extern "C" void __tsan_release(void* token);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace {

char threadEnds;
char queuedCalls;

template <class Function>
Function* qtsOwn(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

class CallReceiver : public QObject {
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::MetaCall) __tsan_acquire(&queuedCalls);
        return false;
    }
};

void receiveCalls() {
    static CallReceiver receiver;
    QCoreApplication::instance()->installEventFilter(&receiver);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(receiveCalls)

void QThreadPool::start(std::function<void()> functionToRun, int priority) {
    auto* const work = new std::function(std::move(functionToRun));
    const auto run = [this, work] {
        __tsan_acquire(work);
        if (maxThreadCount() == 1) __tsan_acquire(this);
        (*work)();
        delete work;
        __tsan_release(this);
    };
    __tsan_release(work);
    qtsOwn<void(QThreadPool*, std::function<void()>, int)>("_ZN11QThreadPool5startESt8functionIFvvEEi")(
        this, run, priority);
}

bool QThreadPool::waitForDone(int msecs) {
    const bool isDone = qtsOwn<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    if (isDone) __tsan_acquire(this);
    return isDone;
}

QThread* QThread::createThreadImpl(std::future<void>&& future) {
    return qtsOwn<QThread*(std::future<void>&&)>("_ZN7QThread16createThreadImplEOSt6futureIvE")(
        std::async(std::launch::deferred, [work = std::move(future)]() mutable {
            work.get();
            __tsan_release(&threadEnds);
        }));
}

bool QThread::wait(QDeadlineTimer deadline) {
    const bool hasEnded =
        qtsOwn<bool(QThread*, QDeadlineTimer)>("_ZN7QThread4waitE14QDeadlineTimer")(this, deadline);
    if (hasEnded) __tsan_acquire(&threadEnds);
    return hasEnded;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret) {
    __tsan_release(&queuedCalls);
    return qtsOwn<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, slot, type, ret);
}

// By its symbol, as a destructor of our own would also destroy the base.
void destroyPool(QThreadPool* pool) asm("_ZN11QThreadPoolD1Ev");
void destroyPool(QThreadPool* pool) {
    pool->waitForDone();
    qtsOwn<void(QThreadPool*)>("_ZN11QThreadPoolD1Ev")(pool);
}
