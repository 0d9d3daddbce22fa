cmake_minimum_required(VERSION 3.16)
project(rank-graph CXX)

find_package(potentia 0.1 REQUIRED)

add_executable(rank-graph rank_graph.cpp)
target_link_libraries(rank-graph PRIVATE potentia::potentia)
