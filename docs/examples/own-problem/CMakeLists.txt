cmake_minimum_required(VERSION 3.16)
project(own-problem CXX)

find_package(potentia 0.1 REQUIRED)

add_executable(own-problem own_problem.cpp)
target_link_libraries(own-problem PRIVATE potentia::io)
