// libmicrohttpd, on the loopback address, with a thread for each connection.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct imgdsl_http_server imgdsl_http_server;
typedef struct imgdsl_http_connection imgdsl_http_connection;

typedef struct {
  void *context;
  /// Called when a request's headers have come, then with each piece of its body, then with none. It may answer in
  /// the first call or the last. `exchange` starts out null, and is kept between the calls. False hangs up.
  bool (*serve)(void *context, imgdsl_http_connection *connection, const char *method, const char *path,
                const char *body, size_t count, void **exchange);
  /// Called once for each `exchange` that was set.
  void (*release)(void *exchange);
  unsigned connection_limit;
  unsigned idle_seconds;
  size_t stack_bytes;
} imgdsl_http_service;

/// Whether the library was there to build with, and can be loaded now.
bool imgdsl_http_is_available(void);

/// Port 0 picks a free one. `service` must outlive the server. Returns null, and sets errno, if it cannot listen.
imgdsl_http_server *imgdsl_http_start(uint16_t port, imgdsl_http_service *service);
uint16_t imgdsl_http_port(imgdsl_http_server *server);
/// Waits for the requests under way.
void imgdsl_http_stop(imgdsl_http_server *server);

/// These two return null for one that the request lacks.
const char *imgdsl_http_header(imgdsl_http_connection *connection, const char *name);
const char *imgdsl_http_query(imgdsl_http_connection *connection, const char *name);
int imgdsl_http_socket(imgdsl_http_connection *connection);
/// Any thread may ask, while the request is being served.
bool imgdsl_http_has_hung_up(int socket);

/// Sends `count` bytes: a copy of `body`, or the start of `file` if that is not -1. `headers` has names and values in
/// turn, each ended by a NUL, and then one more NUL.
bool imgdsl_http_answer(imgdsl_http_connection *connection, unsigned status, const char *headers, const void *body,
                        int file, size_t count);
