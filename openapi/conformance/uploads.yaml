- id: uploads.a-verdict-for-each-item
  description: This stores a tile at 60 S, 150 W, in the open Pacific, where it is in nobody's way.
  kind: http
  steps:
    - request: {path: /tiles/18/137043/92096}
      expected: {status: 200}
      save: {jpeg: body}
    - request: {path: /healthz}
      expected: {status: 200}
      save: {text: body}
    - request:
        method: POST
        path: /api/satellite/upload
        parts:
          - name: metadata
            json:
              items:
                - {latitude: -60, longitude: -150, tileZoom: 18, capturedAt: "${now}", flightId: "${uuid}"}
                - {latitude: -60, longitude: -150, tileZoom: 18, capturedAt: "${now}", flightId: "${uuid}"}
                - {latitude: -60, longitude: -150, tileZoom: 18, capturedAt: "2001-01-01T00:00:00Z", flightId: "${uuid}"}
                - {latitude: -60, longitude: -150, tileZoom: 18, capturedAt: "2201-01-01T00:00:00Z", flightId: "${uuid}"}
          - {name: files, file: jpeg}
          - {name: files, file: text}
          - {name: files, file: jpeg}
          - {name: files, file: jpeg}
      expected:
        status: 200
        json:
          items:
            - {index: 0, status: accepted, tileId: {matches: .}}
            - {index: 1, status: rejected, rejectReason: INVALID_FORMAT}
            - {index: 2, status: rejected, rejectReason: CAPTURED_AT_TOO_OLD}
            - {index: 3, status: rejected, rejectReason: CAPTURED_AT_FUTURE}
    - request: {path: "/api/satellite/tiles/latlon?lat=-60&lon=-150&zoom=18"}
      expected: {status: 200, json: {present: true, source: uav}}
