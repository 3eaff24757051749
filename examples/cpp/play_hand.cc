// Plays one hand against three bots, and prints its record.
//
// Usage: play_hand HOST:PORT [RULESET]

#include <cstdlib>
#include <iostream>
#include <string>

#include <grpcpp/grpcpp.h>

#include "cardwright_api/v1/game_service.grpc.pb.h"
#include "google/rpc/error_details.pb.h"
#include "google/rpc/status.pb.h"

namespace api = cardwright_api::v1;
using Stub = api::GameService::Stub;

// A refusal's stable code, such as "MUST_FOLLOW_SUIT".
std::string ReasonOf(const grpc::Status& status) {
  google::rpc::Status details;
  google::rpc::ErrorInfo info;
  details.ParseFromString(status.error_details());
  for (const auto& detail : details.details()) {
    if (detail.UnpackTo(&info)) return info.reason();
  }
  return "NO_ANSWER";
}

// Makes one call with a game's key, and ends the program if it fails.
template <typename Request, typename Reply>
Reply Call(Stub& stub, grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Reply*),
           const Request& request, const std::string& key = "") {
  grpc::ClientContext context;
  if (!key.empty()) context.AddMetadata("authorization", "Bearer " + key);
  Reply reply;
  const grpc::Status status = (stub.*method)(&context, request, &reply);
  if (!status.ok()) {
    std::cerr << ReasonOf(status) << ": " << status.error_message() << "\n";
    std::exit(1);
  }
  return reply;
}

// The view says what is legal, so the caller needs no rule of any game.
api::Move Choose(const api::View& view) {
  if (view.pass_count() == 0) return view.legal_moves(0);
  api::Move move;
  for (int i = 0; i < view.pass_count(); ++i) move.mutable_pass_cards()->add_cards(view.hand(i));
  return move;
}

int main(int argc, char** argv) {
  if (argc < 2) {
    std::cerr << "Usage: play_hand HOST:PORT [RULESET]\n";
    return 2;
  }
  const auto channel = grpc::CreateChannel(argv[1], grpc::InsecureChannelCredentials());
  Stub stub(channel);

  api::CreateGameRequest create;
  create.set_ruleset(argc > 2 ? argv[2] : "hearts");
  create.add_seats();
  for (int bot = 0; bot < 3; ++bot) create.add_seats()->set_bot("tactics");
  const auto game = Call(stub, &Stub::CreateGame, create);
  const std::string& key = game.seat_keys(0);

  // The server remembers nothing of a carried game: each call sends the last reply's state.
  api::DealRequest deal;
  deal.set_game_id(game.game_id());
  deal.set_state(game.state());
  const auto dealt = Call(stub, &Stub::Deal, deal, key);
  std::string state = dealt.state();
  api::View view = dealt.view();

  while (view.hands_played() == 0) {
    api::MakeMoveRequest move;
    move.set_game_id(game.game_id());
    move.set_state(state);
    *move.mutable_move() = Choose(view);
    const auto moved = Call(stub, &Stub::MakeMove, move, key);
    state = moved.state();
    view = moved.view();
  }

  api::GetRecordRequest record;
  record.set_game_id(game.game_id());
  record.set_state(state);
  std::cout << Call(stub, &Stub::GetRecord, record, key).record();
}
