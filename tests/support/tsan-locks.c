/* GLib's locks are bare futexes, which ThreadSanitizer cannot see. The linker
 * routes our calls through these wrappers, which tell it what each one orders. */
#include <glib.h>
#include <sanitizer/tsan_interface.h>

void __real_g_mutex_lock (GMutex *mutex);
void __wrap_g_mutex_lock (GMutex *mutex);
void __real_g_mutex_unlock (GMutex *mutex);
void __wrap_g_mutex_unlock (GMutex *mutex);
void __real_g_cond_wait (GCond *cond, GMutex *mutex);
void __wrap_g_cond_wait (GCond *cond, GMutex *mutex);
gboolean __real_g_once_init_enter (void *location);
gboolean __wrap_g_once_init_enter (void *location);
void __real_g_once_init_leave (void *location, gsize result);
void __wrap_g_once_init_leave (void *location, gsize result);

void
__wrap_g_mutex_lock (GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

void
__wrap_g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

void
__wrap_g_cond_wait (GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_cond_wait (cond, mutex);
  __tsan_acquire (mutex);
}

/* A thread that waited in here for another to finish has seen all that the other did. */
gboolean
__wrap_g_once_init_enter (void *location)
{
  gboolean is_first = __real_g_once_init_enter (location);

  __tsan_acquire (location);
  return is_first;
}

void
__wrap_g_once_init_leave (void *location, gsize result)
{
  __tsan_release (location);
  __real_g_once_init_leave (location, result);
}
