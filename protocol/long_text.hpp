#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/gzip.hpp"
#include "protocol/error.hpp"

namespace sealed {

/// A message that may run to megabytes. It is made a piece at a time as its reader takes it, so it
/// neither holds up the network thread nor lies in memory unread.
class LongText {
 public:
  virtual ~LongText() = default;
  /// Works for a millisecond or so, which may not yet yield anything.
  virtual std::string next() = 0;
  virtual bool done() const = 0;
  /// The whole of it, if it may be sent compressed.
  virtual std::optional<std::string_view> gzipped() const { return std::nullopt; }
};

using LongAnswer = Result<std::shared_ptr<LongText>, Error>;
using OnLongAnswer = std::function<void(const LongAnswer&)>;

/// Not for anything that has chat in it. An opponent who could add words of his own beside a
/// secret, and watch the length on the wire, could guess at the secret.
class PackedText final : public LongText {
 public:
  explicit PackedText(std::string packed) : packed_(std::move(packed)) {}

  std::string next() override {
    return (inflater_ ? *inflater_ : inflater_.emplace(packed_)).next();
  }
  bool done() const override { return inflater_ && inflater_->done(); }
  std::optional<std::string_view> gzipped() const override { return packed_; }

 private:
  std::string packed_;
  std::optional<Inflater> inflater_;
};

}  // namespace sealed
