# Builds play_hand from the stubs that `make stubs LANGUAGE=cpp` wrote.
STUBS ?= ../../build/stubs/cpp

MESSAGES := $(filter-out %.grpc.pb.cc,$(wildcard $(STUBS)/*/*/*.pb.cc))
SERVICE := $(STUBS)/cardwright_api/v1/game_service.grpc.pb.cc
OBJECTS := $(patsubst %.cc,%.o,$(SERVICE) $(MESSAGES)) $(STUBS)/play_hand.o

CXXFLAGS += -std=c++17 -I$(STUBS) $(shell pkg-config --cflags grpc++ protobuf)
LDLIBS += $(shell pkg-config --libs grpc++ protobuf)

$(STUBS)/play_hand: $(OBJECTS)
	@$(CXX) $^ $(LDLIBS) -o $@

$(STUBS)/play_hand.o: play_hand.cc $(SERVICE)
	@$(CXX) $(CXXFLAGS) -Wall -Werror -c $< -o $@

%.o: %.cc
	@$(CXX) $(CXXFLAGS) -c $< -o $@

$(SERVICE):
	$(error There are no stubs in $(STUBS). Run `make stubs LANGUAGE=cpp` at the top first)
