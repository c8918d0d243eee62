# The provider contract as cases for `fixture-gen verify cases`. See docs/cases.md.
- id: service.health
  kind: http
  request: {path: /healthz}
  expected: {status: 200}

- id: service.errors-are-problems
  kind: http
  request: {path: "/api/satellite/route/${uuid}"}
  expected:
    status: 404
    headers: {Content-Type: {matches: ^application/problem\+json}}
    json: {status: 404, title: {matches: .}}
