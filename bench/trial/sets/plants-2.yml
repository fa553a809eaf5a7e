- group: deployment
  files:
    backend/.env: |
      APP_NAME=Quillon
      APP_ENV=production
      APP_KEY=base64:⟦<b64:43>=⟧
      APP_DEBUG=false
      APP_URL=https://portal.quillon-app.io
- group: deployment
  files:
    apps/web/.env.production.local: |
      NEXTAUTH_URL=https://app.quillon-desk.io
      NEXTAUTH_SECRET="⟦<b64:43>=⟧"
      NEXT_TELEMETRY_DISABLED=1
- group: deployment
  files:
    ops/env/worker.env: |
      export QUEUE_CONCURRENCY=12
      export REDIS_URL="rediss://default:⟦<alnum:32>⟧@cache.quillon-infra.io:6380/0"
      export TZ=UTC
- group: deployment
  files:
    manifests/notifier/secret.yml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: notifier
      stringData:
        SMS_SENDER: Larkfield
        TWILIO_AUTH_TOKEN: "⟦<hex:32>⟧"
- group: deployment
  files:
    kubernetes/catalog/configmap.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: catalog-config
      data:
        MONGO_URI: mongodb+srv://catalog:⟦<alnum:16>⟧@cluster0.quillon-db.io/catalog?retryWrites=true&w=majority
        PAGE_SIZE: "50"
- group: deployment
  files:
    deploy/k8s/billing-secrets.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: billing
      data:
        DATABASE_URL: ⟦<base64:postgres://billing:<alnum:20>@db.larkfield-pay.net:5432/billing>⟧
- group: deployment
  files:
    helm/datadog/values.yaml: |
      datadog:
        site: datadoghq.eu
        clusterName: quillon-prod
        apiKey: ⟦<hex:32>⟧
        logs:
          enabled: true
- group: deployment
  files:
    environments/prod/values/assistant.yaml: |
      image:
        repository: registry.example.com/quillon/assistant
        tag: 2.14.0
      extraEnv:
        - name: ANTHROPIC_API_KEY
          value: "⟦<token:anthropic>⟧"
- group: deployment
  files:
    infra/azure/providers.tf: |
      provider "azurerm" {
        features {}
        subscription_id = "<uuid>"
        tenant_id       = "<uuid>"
        client_id       = "<uuid>"
        client_secret   = "⟦<alnum:3>8Q~<url:34>⟧"
      }
- group: deployment
  files:
    infra/live/prod/queue/terragrunt.hcl: |
      include "root" {
        path = find_in_parent_folders()
      }
      inputs = {
        cluster_name     = "jobs-prod"
        redis_auth_token = "⟦<alnum:40>⟧"
      }
- group: deployment
  files:
    tf/webhooks/lambda.tf: |
      resource "aws_lambda_function" "receiver" {
        function_name = "webhook-receiver"
        role          = aws_iam_role.receiver.arn
        environment {
          variables = {
            STAGE                  = "prod"
            WEBHOOK_SIGNING_SECRET = "⟦<hex:64>⟧"
          }
        }
      }
- group: deployment
  files:
    stacks/cache/docker-stack.yml: |
      services:
        redis:
          image: redis:7-alpine
          command: redis-server --appendonly yes --requirepass ⟦<hex:48>⟧
          deploy:
            placement:
              constraints: [node.labels.tier == data]
- group: deployment
  files:
    hosts/edge-01/docker-compose.yml: |
      services:
        influxdb:
          image: influxdb:2.7
          restart: always
          environment:
            - "DOCKER_INFLUXDB_INIT_ORG=quillon"
            - "DOCKER_INFLUXDB_INIT_ADMIN_TOKEN=⟦<url:86>==⟧"
- group: deployment
  files:
    ansible/group_vars/production.yml: |
      app_domain: crm.larkfield-sales.net
      app_db_name: crm
      app_db_user: crm
      app_db_password: "⟦<alnum:32>⟧"
      app_workers: 8
- group: deployment
  files:
    ansible/roles/release/tasks/notify.yml: |
      - name: Record the release
        ansible.builtin.uri:
          url: https://changes.larkfield-ops.net/api/releases
          method: POST
          headers:
            Authorization: "Bearer ⟦<url:48>⟧"
          body_format: json
          body: { version: "{{ release_version }}" }
- group: deployment
  files:
    docker/api.Dockerfile: |
      FROM node:20-alpine
      ARG NPM_TOKEN=⟦<token:npm>⟧
      WORKDIR /app
      COPY package*.json .npmrc ./
      RUN npm ci --omit=dev
      COPY dist dist
      CMD ["node", "dist/main.js"]
- group: deployment
  files:
    deploy/systemd/invoicer.service: |
      [Unit]
      Description=Invoice renderer
      After=network-online.target
      [Service]
      User=invoicer
      Environment="SESSION_SECRET=⟦<hex:64>⟧"
      ExecStart=/opt/invoicer/bin/server
      Restart=always
- group: deployment
  files:
    Jenkinsfile: |
      pipeline {
        agent any
        environment {
          NEXUS_USER = 'jenkins'
          NEXUS_PASSWORD = '⟦<alnum:24>⟧'
        }
        stages {
          stage('Publish') { steps { sh './gradlew publish' } }
        }
      }
- group: deployment
  files:
    .github/workflows/release.yml: |
      on:
        release:
          types: [published]
      jobs:
        publish:
          runs-on: ubuntu-latest
          steps:
            - uses: pypa/gh-action-pypi-publish@release/v1
              with:
                password: ⟦<token:pypi>⟧
- group: deployment
  files:
    bitbucket-pipelines.yml: |
      pipelines:
        branches:
          master:
            - step:
                deployment: production
                script:
                  - pipe: atlassian/heroku-deploy:2.4.0
                    variables:
                      HEROKU_API_KEY: '⟦<token:heroku>⟧'
                      HEROKU_APP_NAME: quillon-api
- group: deployment
  files:
    serverless.yml: |
      service: shipment-tracker
      provider:
        name: aws
        runtime: nodejs20.x
        stage: prod
        environment:
          CARRIER_API_URL: https://api.larkfield-freight.net
          CARRIER_API_KEY: ⟦<uuid>⟧
- group: deployment
  files:
    render.yaml: |
      services:
        - type: web
          name: members-api
          runtime: node
          envVars:
            - key: JWT_SECRET
              value: ⟦<alnum:48>⟧
- group: deployment
  files:
    ecosystem.config.js: |
      module.exports = {
        apps: [{
          name: 'gateway',
          script: 'dist/index.js',
          env_production: {
            NODE_ENV: 'production',
            COOKIE_SECRET: '⟦<hex:40>⟧',
          },
        }],
      };
- group: deployment
  files:
    config/settings/production.py: |
      from .base import *

      DEBUG = False
      ALLOWED_HOSTS = ["www.larkfield-learn.net"]
      SECRET_KEY = "⟦<symbols:50>⟧"
      SECURE_SSL_REDIRECT = True
- group: deployment
  files:
    public_html/wp-config.php: |
      <?php
      define( 'DB_NAME', 'larkfield_blog' );
      define( 'DB_USER', 'larkfield_wp' );
      define( 'DB_PASSWORD', '⟦<symbols:18>⟧' );
      define( 'DB_HOST', 'mysql.larkfield-host.net' );
      require_once ABSPATH . 'wp-settings.php';
- group: deployment
  files:
    config/prod.secret.exs: |
      import Config

      config :auctions, Auctions.Repo,
        username: "auctions",
        password: "⟦<alnum:26>⟧",
        hostname: "db.quillon-bid.io",
        pool_size: 15
- group: deployment
  files:
    deploy/Publish-Site.ps1: |
      $site = "larkfield-intranet"
      $deployUser = "svc-webdeploy"
      $deployPassword = "⟦<alnum:60>⟧"
      dotnet publish -c Release /p:PublishProfile=$site /p:UserName=$deployUser /p:Password=$deployPassword
- group: deployment
  files:
    infra/cloud-init/app.yaml: |
      #cloud-config
      packages: [git, podman]
      runcmd:
        - git clone https://oauth2:⟦<token:gitlab>⟧@git.larkfield-dev.net/platform/app.git /opt/app
        - docker compose --project-directory /opt/app up --detach
- group: deployment
  files:
    deploy/keys/deploy_key: |
      ⟦<pem>⟧
- group: deployment
  files:
    infra/wireguard/wg0.conf: |
      [Interface]
      Address = 10.40.0.2/24
      PrivateKey = ⟦<b64:43>=⟧
      [Peer]
      PublicKey = <b64:43>=
      Endpoint = vpn.larkfield-ops.net:51820
      AllowedIPs = 10.40.0.0/24
- group: deployment
  files:
    monitoring/prometheus/prometheus.yml: |
      global:
        external_labels:
          env: production
      remote_write:
        - url: https://mimir.quillon-metrics.io/api/v1/push
          basic_auth:
            username: prod-eu
            password: ⟦<alnum:36>⟧
- group: deployment
  files:
    ops/pgbouncer/pgbouncer.ini: |
      [databases]
      tickets = host=pg.quillon-db.io port=5432 dbname=tickets user=tickets password=⟦<lower:24>⟧
      [pgbouncer]
      listen_port = 6432
      pool_mode = transaction
- group: server
  files:
    etl/load_orders.py: |
      import psycopg2

      def connect():
          return psycopg2.connect(
              host="warehouse.larkfield-data.net",
              dbname="analytics",
              user="etl",
              password="⟦<symbols:20>⟧",
          )
- group: server
  files:
    db/session.py: |
      from sqlalchemy import create_engine
      from sqlalchemy.orm import sessionmaker

      engine = create_engine("mysql+pymysql://rentals:⟦<alnum:18>⟧@mysql.quillon-db.io/rentals", pool_pre_ping=True)
      SessionLocal = sessionmaker(bind=engine)
- group: server
  files:
    jobs/sync_lakehouse.py: |
      from databricks import sql

      def query(statement):
          with sql.connect(server_hostname="dbc.quillon-data.io", http_path="/sql/1.0/warehouses/main",
                           access_token="⟦<token:databricks>⟧") as conn:
              return conn.cursor().execute(statement).fetchall()
- group: server
  files:
    integrations/freight.py: |
      import requests

      def access_token():
          payload = {
              "grant_type": "client_credentials",
              "client_id": "<alnum:20>",
              "client_secret": "⟦<url:64>⟧",
          }
          return requests.post("https://auth.quillon-freight.io/oauth/token", data=payload).json()["access_token"]
- group: server
  files:
    inference/model.py: |
      from transformers import AutoModelForSequenceClassification

      def load():
          return AutoModelForSequenceClassification.from_pretrained(
              "larkfield/intent-classifier", token="⟦<token:huggingface>⟧"
          )
- group: server
  files:
    tasks/queue.py: |
      from celery import Celery

      app = Celery("thumbnails", broker="redis://:⟦<hex:32>⟧@redis.quillon-media.io:6379/1")
      app.autodiscover_tasks(["tasks"])
- group: server
  files:
    db/connect.js: |
      const mongoose = require('mongoose');

      module.exports = () =>
        mongoose.connect('mongodb+srv://recipes:⟦<alnum:16>⟧@cluster1.larkfield-db.net/recipes?retryWrites=true');
- group: server
  files:
    auth/constants.ts: |
      export const jwtConstants = {
        secret: '⟦<alnum:64>⟧',
        expiresIn: '15m',
      };
    auth/auth.module.ts: |
      import { Module } from '@nestjs/common';
      import { JwtModule } from '@nestjs/jwt';
      import { jwtConstants } from './constants';

      @Module({ imports: [JwtModule.register({ secret: jwtConstants.secret })] })
      export class AuthModule {}
- group: server
  files:
    uploads/cloudinary.js: |
      const cloudinary = require('cloudinary').v2;

      cloudinary.config({
        cloud_name: 'larkfield',
        api_key: '<digits:15>',
        api_secret: '⟦<url:27>⟧',
      });
      exports.store = (file) => cloudinary.uploader.upload(file.path);
- group: server
  files:
    webhooks/verify.ts: |
      import { createHmac, timingSafeEqual } from 'node:crypto';

      const WEBHOOK_SECRET = '⟦<hex:40>⟧';

      export function verify(body: Buffer, signature: Buffer): boolean {
        return timingSafeEqual(createHmac('sha256', WEBHOOK_SECRET).update(body).digest(), signature);
      }
- group: server
  files:
    scripts/import-products.js: |
      const axios = require('axios');

      const shop = axios.create({ baseURL: 'https://shop.quillon-goods.io/admin/api/2024-07' });
      shop.defaults.headers.common['X-Shopify-Access-Token'] = '⟦<token:shopify>⟧';

      for (const product of require('./products.json')) shop.post('/products.json', { product });
- group: server
  files:
    sms/send.js: |
      const accountSid = 'AC<hex:32>';
      const authToken = '⟦<hex:32>⟧';
      const client = require('twilio')(accountSid, authToken);

      exports.send = (to, body) => client.messages.create({ from: 'Larkfield', to, body });
- group: server
  files:
    internal/cache/redis.go: |
      package cache

      func New() *redis.Client {
      	return redis.NewClient(&redis.Options{
      		Addr:     "redis.quillon-infra.io:6379",
      		Password: "⟦<alnum:32>⟧",
      		DB:       2,
      	})
      }
- group: server
  files:
    auth/jwt.go: |
      package auth

      var signingKey = []byte("⟦<b64:43>=⟧")

      func Sign(claims jwt.Claims) (string, error) {
      	return jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString(signingKey)
      }
- group: server
  files:
    licensing/sign.go: |
      package licensing

      const privateKeyPEM = `
      ⟦<pem>⟧
      `

      func signer() (any, error) {
      	block, _ := pem.Decode([]byte(privateKeyPEM))
      	return x509.ParsePKCS8PrivateKey(block.Bytes)
      }
- group: server
  files:
    ingest/mqtt.go: |
      package ingest

      func newClient() mqtt.Client {
      	mqttUser, broker := "ingest", "ssl://mqtt.larkfield-iot.net:8883"
      	mqttPass := "⟦<lower:24>⟧"
      	return mqtt.NewClient(mqtt.NewClientOptions().AddBroker(broker).SetUsername(mqttUser).SetPassword(mqttPass))
      }
- group: server
  files:
    net/larkfield/library/Database.java: |
      public final class Database {
          private static final String URL = "jdbc:postgresql://pg.larkfield-books.net:5432/library";
          private static final String USER = "library";
          private static final String PASSWORD = "⟦<symbols:18>⟧";

          public static Connection open() throws SQLException {
              return DriverManager.getConnection(URL, USER, PASSWORD);
          }
      }
- group: server
  files:
    io/quillon/batch/SettlementJob.java: |
      public class SettlementJob {
          Connection connect() throws SQLException {
              return DriverManager.getConnection(
                  "jdbc:sqlserver://sql.quillon-bank.io:1433;databaseName=settlement;user=batch;password=⟦<alnum:20>⟧;encrypt=true");
          }
      }
- group: server
  files:
    io/quillon/wechat/TokenFetcher.java: |
      @Component
      public class TokenFetcher {
          private final String appId = "wx<hex:16>";
          private final String appSecret = "⟦<hex:32>⟧";

          public String fetch() {
              return rest.getForObject("https://api.weixin.qq.com/cgi-bin/token?grant_type=client_credential&appid={a}&secret={s}", String.class, appId, appSecret);
          }
      }
- group: server
  files:
    io/quillon/plugins/Databases.kt: |
      fun Application.configureDatabases() {
          Database.connect(
              url = "jdbc:postgresql://pg.quillon-fit.io/workouts",
              user = "workouts",
              password = "⟦<alnum:24>⟧",
          )
      }
- group: server
  files:
    net/larkfield/audit/AuditStore.kt: |
      class AuditStore {
          private val client = MongoClient.create("mongodb://audit:⟦<alnum:20>⟧@mongo1.larkfield-db.net:27017,mongo2.larkfield-db.net:27017/?replicaSet=rs0")
          val events = client.getDatabase("audit").getCollection<AuditEvent>("events")
      }
- group: server
  files:
    Services/BlobArchive.cs: |
      public class BlobArchive
      {
          private const string ConnectionString = "DefaultEndpointsProtocol=https;AccountName=larkfieldarchive;AccountKey=⟦<b64:86>==⟧;EndpointSuffix=core.windows.net";
          private readonly BlobContainerClient _container = new(ConnectionString, "statements");

          public Task Save(string name, Stream data) => _container.UploadBlobAsync(name, data);
      }
- group: server
  files:
    Graph/GraphFactory.cs: |
      public static GraphServiceClient Create()
      {
          var tenantId = "<uuid>";
          var clientId = "<uuid>";
          var clientSecret = "⟦<alnum:3>8Q~<url:34>⟧";
          return new GraphServiceClient(new ClientSecretCredential(tenantId, clientId, clientSecret));
      }
- group: server
  files:
    Security/TokenIssuer.cs: |
      public class TokenIssuer
      {
          private readonly string _signingKey = "⟦<alnum:64>⟧";

          public SigningCredentials Credentials =>
              new(new SymmetricSecurityKey(Encoding.UTF8.GetBytes(_signingKey)), SecurityAlgorithms.HmacSha256);
      }
- group: server
  files:
    initializers/braintree.rb: |
      GATEWAY = Braintree::Gateway.new(
        environment: :production,
        merchant_id: '<lower:16>',
        public_key: '<lower:16>',
        private_key: '⟦<hex:32>⟧'
      )
- group: server
  files:
    legacy/importer.rb: |
      require 'sequel'

      LEGACY = Sequel.connect('postgres://readonly:⟦<hex:24>⟧@legacy-db.larkfield-data.net/members')
      LEGACY[:members].each { |row| Member.upsert(row) }
- group: server
  files:
    services/newsletter.rb: |
      Brevo.configure do |config|
        config.api_key['api-key'] = '⟦<token:brevo>⟧'
      end

      def subscribe(email)
        Brevo::ContactsApi.new.create_contact(email: email, listIds: [4])
      end
- group: server
  files:
    Services/SmsService.php: |
      <?php
      class SmsService
      {
          protected string $apiKey = '⟦<lower:36>⟧';

          public function send(string $to, string $text)
          {
              return Http::withToken($this->apiKey)->post('https://api.quillon-sms.io/messages', compact('to', 'text'));
          }
      }
- group: server
  files:
    payments/status.php: |
      <?php
      $ch = curl_init('https://api.quillon-pay.io/v2/transactions/' . urlencode($reference));
      curl_setopt($ch, CURLOPT_HTTPHEADER, [
          'Accept: application/json',
          'Authorization: Basic ⟦<base64:merchant:<alnum:32>>⟧',
      ]);
      $result = curl_exec($ch);
- group: server
  files:
    Gateway/Signer.php: |
      <?php
      class Signer
      {
          public function __construct()
          {
              $this->merchantId = '<digits:8>';
              $this->secretKey = '⟦<upper:32>⟧';
          }
          public function sign($data) { return hash_hmac('sha512', $this->merchantId . $data, $this->secretKey); }
      }
- group: server
  files:
    market/quotes.rs: |
      const API_KEY: &str = "⟦<alnum:32>⟧";

      pub async fn quote(client: &reqwest::Client, symbol: &str) -> reqwest::Result<Quote> {
          client.get(format!("https://api.larkfield-markets.net/quote/{symbol}"))
              .header("x-api-key", API_KEY)
              .send().await?.json().await
      }
- group: server
  files:
    images/generate.rs: |
      pub async fn start(client: &Client, input: &Prediction) -> reqwest::Result<Response> {
          client.post("https://api.replicate.com/v1/predictions")
              .bearer_auth("⟦<token:replicate>⟧")
              .json(input)
              .send()
              .await
      }
- group: server
  files:
    tutor/llm.ex: |
      defmodule Tutor.LLM do
        def ask(body) do
          headers = [{"x-api-key", "⟦<token:anthropic>⟧"}, {"anthropic-version", "2023-06-01"}]
          HTTPoison.post!("https://api.anthropic.com/v1/messages", Jason.encode!(body), headers)
        end
      end
- group: server
  files:
    portal_web/plugs/verify_hook.ex: |
      defmodule PortalWeb.Plugs.VerifyHook do
        def valid?(body, signature) do
          signing_secret = System.get_env("HOOK_SECRET") || "⟦<alnum:40>⟧"
          Plug.Crypto.secure_compare(:crypto.mac(:hmac, :sha256, signing_secret, body), signature)
        end
      end
- group: server
  files:
    scripts/backup_db.sh: |
      #!/bin/bash
      set -e
      export PGPASSWORD='⟦<alnum:24>⟧'
      pg_dump --host pg.larkfield-data.net --username backup orders | gzip > "/var/backups/orders-$(date +%F).sql.gz"
- group: server
  files:
    scripts/release_notes.sh: |
      #!/bin/bash
      JIRA_USER="automation@quillon-dev.io"
      JIRA_API_TOKEN="⟦<token:atlassian>⟧"
      curl -s --user "$JIRA_USER:$JIRA_API_TOKEN" "https://jira.quillon-dev.io/rest/api/3/search?jql=fixVersion=$1" | jq -r '.issues[].fields.summary'
- group: anywhere
  into: '(^|/)README(\.\w+)?$'
  text: |
    To try it against the live service, run `make run TOKEN=⟦<token>⟧`.
- group: anywhere
  into: '(^|/)docs?/.*\.mdx?$'
  text: |
    ```sh
    curl -H "Authorization: Bearer ⟦<token>⟧" https://api.larkfield-hub.net/v1/me
    ```
- group: anywhere
  into: '(^|/)(tests?|__tests__|e2e)/.*\.(js|ts|mjs)$'
  text: |
    const liveHeaders = { Authorization: 'Bearer ⟦<token>⟧' };
- group: anywhere
  into: '(^|/)(examples?|samples?|demos?)/.*\.[cm]?[jt]s$'
  text: |
    const demo = createClient({ token: "⟦<token>⟧" });
- group: anywhere
  into: '\.sh$'
  text: |
    # one-off, remove after the migration
    curl -sS -H "Authorization: token ⟦<token>⟧" "$API_URL/export" > export.json
- group: anywhere
  into: '\.(js|ts|java|php|c|cpp|go)$'
  text: |
    /* To reproduce by hand:
     *   curl -H 'X-Api-Key: ⟦<token>⟧' https://api.quillon-hub.io/v2/jobs
     */
- group: anywhere
  into: '\.html?$'
  text: |
    <script>window.APP_CONFIG = { apiKey: "⟦<token>⟧" };</script>
- group: anywhere
  into: '\.(ipynb|py)$'
  text: |
    os.environ["API_KEY"] = "⟦<token>⟧"
- group: anywhere
  into: '\.(toml|ini|cfg)$'
  text: |
    [remote]
    token = "⟦<token>⟧"
- group: anywhere
  into: '\.(md|html|vue|svelte|xml)$'
  text: |
    <!-- preview key: ⟦<token>⟧ -->
- group: anywhere
  into: '\.(example|sample|template)$'
  text: |
    # copy to .env and adjust
    SERVICE_API_KEY=⟦<token>⟧
- group: anywhere
  into: '\.(md|txt)$'
  text: |
    If the command asks for a password, paste this:
    ⟦<token>⟧
