#include "post/out/calls.hpp"

#include <algorithm>

#include "post/basics/url.hpp"
#include "post/notices/webhook.hpp"

namespace sealed::post {
namespace {

std::string host_of(const std::string& url) { return Url::read(url).value_or(Url{}).authority(); }

}  // namespace

std::optional<Running> Calls::resting_until(const std::string& url) {
  const Running now = services_.now().count();
  std::erase_if(left_alone_until_, [&](const auto& entry) { return entry.second <= now; });
  std::optional<Running> until;
  for (const std::string& each : {url, host_of(url)}) {
    if (const auto asked = left_alone_until_.find(each); asked != left_alone_until_.end())
      until = std::max(until.value_or(0), asked->second);
  }
  return until;
}

void Calls::rest(const std::string& url, const Verdict& verdict) {
  if (verdict.rest.count() <= 0) return;
  // The clock counts whole seconds, and may be about to count one.
  left_alone_until_[verdict.rests_the_host ? host_of(url) : url] =
      services_.now().count() + 1 + verdict.rest.count();
}

void Calls::make(ReadyToCall call, const std::function<void(const Verdict&)>& done) {
  if (call.objection) return done({Delivery::refused, call.objection->message});
  const bool is_a_push = call.channel == Channel::push;
  std::function<Post()> write = call.write;
  if (is_a_push) {
    write = [write, header = signer_.header_for(call.url, services_.scheduler->now())] {
      Post post = write();
      post.headers.push_back(header);
      return post;
    };
  }
  carrier_->call(is_a_push ? call.url : url_to_call(call.url), std::move(write),
                 [this, call, done](const Called& called) {
                   const Verdict verdict = verdict_on(called, call.channel, call.url);
                   rest(call.url, verdict);
                   if (!verdict.wants_a_thread || !call.write_as_thread) return done(verdict);
                   make({call.channel, call.url, call.write_as_thread}, done);
                 });
}

}  // namespace sealed::post
