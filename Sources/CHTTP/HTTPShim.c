#define _GNU_SOURCE
#include "CHTTP.h"

#include <poll.h>

#include "../CCodecs/OptionalLibrary.h"

bool imgdsl_http_has_hung_up(int socket) {
  struct pollfd wanted = {.fd = socket, .events = POLLRDHUP};
  return poll(&wanted, 1, 0) > 0;
}

#if USES_LIBRARY(<microhttpd.h>)
#include <arpa/inet.h>
#include <fcntl.h>
#include <microhttpd.h>
#include <string.h>

#define FUNCTIONS(F)                                                                                             \
  F(MHD_start_daemon) F(MHD_stop_daemon) F(MHD_get_daemon_info) F(MHD_get_connection_info)                       \
  F(MHD_lookup_connection_value) F(MHD_create_response_from_buffer) F(MHD_create_response_from_fd64)             \
  F(MHD_add_response_header) F(MHD_queue_response) F(MHD_destroy_response)
OPTIONAL_LIBRARY(http, "libmicrohttpd.so", "12", FUNCTIONS)

static enum MHD_Result serve(void *context, struct MHD_Connection *connection, const char *path, const char *method,
                             const char *version, const char *body, size_t *count, void **exchange) {
  imgdsl_http_service *service = context;
  size_t received = *count;
  *count = 0;
  bool goes_on = service->serve(service->context, (void *)connection, method, path, body, received, exchange);
  return goes_on ? MHD_YES : MHD_NO;
}

static void complete(void *context, struct MHD_Connection *connection, void **exchange,
                     enum MHD_RequestTerminationCode reason) {
  if (*exchange) ((imgdsl_http_service *)context)->release(*exchange);
  *exchange = NULL;
}

bool imgdsl_http_is_available(void) { return load_http(); }

imgdsl_http_server *imgdsl_http_start(uint16_t port, imgdsl_http_service *service) {
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  return (void *)http.MHD_start_daemon(
      MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_POLL | MHD_USE_ITC, port, NULL, NULL,
      serve, service, MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_NOTIFY_COMPLETED, complete, service,
      MHD_OPTION_CONNECTION_LIMIT, service->connection_limit, MHD_OPTION_CONNECTION_TIMEOUT, service->idle_seconds,
      MHD_OPTION_THREAD_STACK_SIZE, service->stack_bytes, MHD_OPTION_END);
}

uint16_t imgdsl_http_port(imgdsl_http_server *server) {
  return http.MHD_get_daemon_info((void *)server, MHD_DAEMON_INFO_BIND_PORT)->port;
}

void imgdsl_http_stop(imgdsl_http_server *server) { http.MHD_stop_daemon((void *)server); }

const char *imgdsl_http_header(imgdsl_http_connection *connection, const char *name) {
  return http.MHD_lookup_connection_value((void *)connection, MHD_HEADER_KIND, name);
}

const char *imgdsl_http_query(imgdsl_http_connection *connection, const char *name) {
  return http.MHD_lookup_connection_value((void *)connection, MHD_GET_ARGUMENT_KIND, name);
}

int imgdsl_http_socket(imgdsl_http_connection *connection) {
  return http.MHD_get_connection_info((void *)connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

bool imgdsl_http_answer(imgdsl_http_connection *connection, unsigned status, const char *headers, const void *body,
                        int file, size_t count) {
  // The library closes the descriptor that it is given.
  struct MHD_Response *response =
      file < 0 ? http.MHD_create_response_from_buffer(count, (void *)body, MHD_RESPMEM_MUST_COPY)
               : http.MHD_create_response_from_fd64(count, fcntl(file, F_DUPFD_CLOEXEC, 3));
  if (!response) return false;
  bool is_whole = true;
  for (const char *name = headers, *value; *name; name = value + strlen(value) + 1) {
    value = name + strlen(name) + 1;
    is_whole &= http.MHD_add_response_header(response, name, value) == MHD_YES;
  }
  is_whole = is_whole && http.MHD_queue_response((void *)connection, status, response) == MHD_YES;
  http.MHD_destroy_response(response);
  return is_whole;
}
#else
bool imgdsl_http_is_available(void) { return false; }
imgdsl_http_server *imgdsl_http_start(uint16_t port, imgdsl_http_service *service) { return NULL; }
NEEDS_HANDLE(uint16_t imgdsl_http_port(imgdsl_http_server *server))
NEEDS_HANDLE(void imgdsl_http_stop(imgdsl_http_server *server))
NEEDS_HANDLE(const char *imgdsl_http_header(imgdsl_http_connection *connection, const char *name))
NEEDS_HANDLE(const char *imgdsl_http_query(imgdsl_http_connection *connection, const char *name))
NEEDS_HANDLE(int imgdsl_http_socket(imgdsl_http_connection *connection))
NEEDS_HANDLE(bool imgdsl_http_answer(imgdsl_http_connection *connection, unsigned status, const char *headers,
                                     const void *body, int file, size_t count))
#endif
