#pragma once

#include <gmime/gmime.h>

#include <memory>
#include <mutex>
#include <string>

namespace sealed::post {

struct Unref {
  void operator()(void* object) const { g_object_unref(object); }
};

template <class Object>
using Owned = std::unique_ptr<Object, Unref>;

template <class Object>
Owned<Object> own(Object* object) {
  return Owned<Object>(object);
}

/// Takes over a string that GLib allocated, which may be null.
inline std::string taken(char* text) {
  const std::unique_ptr<char, decltype(&g_free)> owned(text, &g_free);
  return text == nullptr ? "" : text;
}

/// Hold this while using GMime, which keeps some tables with no lock of its own.
[[nodiscard]] inline std::unique_lock<std::mutex> enter_gmime() {
  static std::mutex mutex;
  static std::once_flag started;
  std::call_once(started, g_mime_init);
  return std::unique_lock(mutex);
}

}  // namespace sealed::post
