# Tile 18/137043/92096 lies at 47.1 N, 8.2 E. The provider needs imagery there.
- id: tiles.served-with-credit
  description: A tile is a JPEG that names its source, and is not sent again to a client that has it.
  kind: http
  steps:
    - request: {path: /tiles/18/137043/92096}
      expected:
        status: 200
        headers:
          Content-Type: image/jpeg
          ETag: {matches: '^"[^"]+"$'}
          X-Attribution: {matches: '^[!-~]+$'}
          X-Tile-Source: {matches: .}
          X-Captured-At: {matches: '^\d{4}-\d\d-\d\dT[\d:.]+Z$'}
      save: {etag: headers.ETag}
    - request: {path: /tiles/18/137043/92096.jpg, headers: {If-None-Match: "${etag}"}}
      expected: {status: 304}
    - request: {method: HEAD, path: /tiles/18/137043/92096}
      expected: {status: 200, headers: {ETag: "${etag}"}}

- id: tiles.off-the-grid
  kind: http
  request: {path: /tiles/3/8/0}
  expected: {status: [400, 404]}

- id: tiles.tilejson
  kind: http
  request: {path: /tiles.json}
  expected:
    status: 200
    json:
      tilejson: 3.0.0
      tiles: {0: {matches: '^https?://.*\{z}/\{x}/\{y}'}}
      attribution: {matches: .}

- id: tiles.by-position
  description: The worked example of OpenStreetMap's wiki.
  kind: http
  request: {path: "/api/satellite/tiles/latlon?lat=35.6590699&lon=139.7006793&zoom=18"}
  expected:
    status: 200
    json: {z: 18, x: 232798, y: 103246, url: {matches: /tiles/18/232798/103246}}

- id: tiles.a-read-seeds-nothing
  kind: http
  steps:
    - request: {path: /tiles/21/5/1048576}
      expected: {status: [200, 404]}
    - request:
        method: POST
        path: /api/satellite/tiles/inventory
        body: {tiles: [{z: 21, x: 5, y: 1048576}, {z: 21, x: 4, y: 1048576}]}
      expected:
        status: 200
        json: {results: [{z: 21, x: 5, y: 1048576, present: false}, {x: 4, present: false}]}
