#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/json_reader.hpp"
#include "engine/files/findings.hpp"
#include "engine/orders/forms.hpp"

namespace sealed {

/// A field that is not known, by the path of the object that has it.
struct Stranger {
  std::string within;
  std::string field;
};
BOOST_DESCRIBE_STRUCT(Stranger, (), (within, field))

/// Takes down all that is wrong with a file.
class Notebook {
 public:
  void problem(std::string path, std::string message);
  void warning(std::string path, std::string message);
  /// It is listed as a problem, so a new file is refused. One that was stored in format 1 can still
  /// be played.
  void slip(Finding finding);
  void pass_over(Stranger stranger) { passed_over_.push_back(std::move(stranger)); }
  /// A list was too long, or no list, and so its entries were not looked at.
  void skip() { has_skipped_ = true; }
  /// " Did you mean X?", or nothing. They are slow to find, so a file has only so many.
  std::string suggestion(std::string_view typed, const std::vector<std::string>& names);

  /// Format 1 passes over a field that it does not know. In any later one, that is a problem.
  void set_format(int format) { format_ = format; }
  int format() const { return format_; }
  const std::vector<Stranger>& passed_over() const { return passed_over_; }
  bool has_skipped() const { return has_skipped_; }

  /// Other than slips in format 1.
  bool has_problems() const { return has_problems_; }
  const Findings& findings() const { return findings_; }

 private:
  Findings findings_;
  std::vector<Stranger> passed_over_;
  int format_ = 1;
  bool has_problems_ = false;
  bool has_skipped_ = false;
  int suggestions_left_ = 60;
};

struct Bounds {
  int least = 0;
  int most = 0;
};

enum class Need : std::uint8_t { optional, required };

/// One object in a file. Whatever is wrong with a field is noted, and the field is then taken to be
/// absent, so that reading goes on. A value is read as it was meant: "12" and 12.0 are both 12.
class Entry {
 public:
  /// `label` is how an organiser would point to it, such as "Route 4".
  Entry(std::optional<Json> json, std::string path, std::string label, Notebook& notebook);

  const std::string& label() const { return label_; }
  /// Adds its name to its label.
  void is_called(const std::string& name);

  /// Null and "" count as absent.
  std::optional<Json> find(std::string_view key, Need need = Need::optional);
  bool is_null(std::string_view key) const;
  /// The text in a field, or in each item of its list, with nothing tidied.
  std::vector<std::string> as_written(std::string_view key) const;

  /// The fields that `read` asks for came with that format. In a file of an earlier one they are
  /// absent, whatever it has under those names.
  template <class Read>
  void since(int format, Read read) {
    const bool before = std::exchange(is_too_early_, notebook_->format() < format);
    read();
    is_too_early_ = before;
  }

  /// On one line.
  std::string text(std::string_view key, std::size_t longest, Need need = Need::optional);
  std::string paragraphs(std::string_view key, std::size_t longest);
  std::optional<int> number(std::string_view key, Bounds bounds, Need need = Need::optional);
  bool flag(std::string_view key);
  std::optional<Point> point(std::string_view key);
  std::vector<Point> points(std::string_view key, std::size_t most);
  /// A list of text, or one piece of text by itself.
  std::vector<std::string> texts(std::string_view key, std::size_t most,
                                 Need need = Need::optional);
  Entry object(std::string_view key, std::string label);
  /// Each is labelled with the noun and its number. A list that is too long gives none.
  std::vector<Entry> list(std::string_view key, std::string_view noun, Bounds length);

  template <DescribedEnum Enum>
  std::optional<Enum> choice(std::string_view key, Need need = Need::optional) {
    const std::string typed = text(key, longest_choice, need);
    return typed.empty() ? std::nullopt : choice_in<Enum>(key, typed);
  }
  template <DescribedEnum Enum>
  std::optional<Enum> choice_in(std::string_view key, const std::string& typed) {
    return enum_named<Enum>(one_of(key, typed, names_of<Enum>()));
  }

  /// `predicate` completes a sentence that begins with the label.
  void problem(std::string_view key, std::string_view predicate) const;
  void warning(std::string_view key, std::string_view predicate) const;
  /// Notes each field that has not been asked for, as a slip or else by the format's rule. Call it
  /// last. No slip is seen in a field that is `foreign`: one that belongs here in another format.
  /// One that is meant for the `neighbour` is a slip too.
  void note_strangers(const std::vector<std::string>& foreign = {},
                      const Entry* neighbour = nullptr) const;
  /// The same, with no warnings.
  void note_slips(const std::vector<std::string>& foreign) const;

  Notebook& notebook() const { return *notebook_; }

 private:
  static constexpr std::size_t longest_choice = 40;

  std::string path_to(std::string_view key) const;
  void refuse(std::string_view key, const Json& value, std::string_view wanted) const;
  std::string one_of(std::string_view key, const std::string& typed,
                     const std::vector<std::string>& names) const;
  std::vector<std::string> strangers() const;
  std::optional<std::string> field_meant_by(const std::string& key,
                                            const std::vector<std::string>& foreign) const;
  void note_slip(const std::string& key, const Entry& owner, const std::string& meant) const;
  void note_unknown(const std::string& key) const;
  std::optional<std::string> any_text(std::string_view key, std::size_t longest, Need need);

  /// Empty if it is absent, or is no object.
  std::optional<Json> json_;
  std::string path_;
  std::string label_;
  Notebook* notebook_;
  std::vector<std::string_view> asked_;
  /// Those that were asked for, but are of a later format than the file's.
  std::vector<std::string_view> later_;
  bool is_too_early_ = false;
};

}  // namespace sealed
