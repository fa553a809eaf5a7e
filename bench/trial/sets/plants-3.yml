- group: deployment
  files:
    deploy/prod.env: |
      # outgoing mail
      SMTP_HOST=smtp.larkfield-mail.net
      SMTP_PORT=587
      SMTP_USER=notifications
      SMTP_PASS=⟦<alnum:20>⟧
- group: deployment
  files:
    services/media/.env.prod: |
      AWS_REGION=eu-west-1
      AWS_ACCESS_KEY_ID=AKIA<base32:16>
      AWS_SECRET_ACCESS_KEY=⟦<b64:40>⟧
      S3_BUCKET=larkfield-media-prod
- group: deployment
  files:
    .env: |
      BASE_URL=https://shop.larkfield-store.net
      CURRENCY=eur
      STRIPE_SECRET_KEY=⟦<token:stripe>⟧
      CHECKOUT_TIMEOUT_MINUTES=30
- group: deployment
  files:
    deploy/overlays/production/api-patch.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: api
      spec:
        template:
          spec:
            containers:
              - name: api
                env:
                  - name: OIDC_CLIENT_SECRET
                    value: ⟦<alnum:32>⟧
- group: deployment
  files:
    k8s/overlays/prod/kustomization.yaml: |
      namespace: search
      resources:
        - ../../base
      secretGenerator:
        - name: meilisearch
          literals:
            - MEILI_MASTER_KEY=⟦<url:43>⟧
- group: deployment
  files:
    clusters/prod/argocd/repo-platform.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: repo-platform
        labels:
          argocd.argoproj.io/secret-type: repository
      stringData:
        url: git@git.quillon-dev.io:platform/manifests.git
        sshPrivateKey: |
          ⟦<pem>⟧
- group: deployment
  files:
    deploy/helm/airflow/production.yaml: |
      executor: KubernetesExecutor
      fernetKey: "⟦<url:43>=⟧"
      webserver:
        replicas: 2
- group: deployment
  files:
    helmfile.yaml: |
      releases:
        - name: grafana
          namespace: monitoring
          chart: grafana/grafana
          values:
            - adminUser: admin
              adminPassword: "⟦<symbols:20>⟧"
- group: deployment
  files:
    terraform/prod/rds.tf: |
      resource "aws_db_instance" "main" {
        identifier        = "larkfield-prod"
        engine            = "postgres"
        instance_class    = "db.m6g.large"
        allocated_storage = 200
        username          = "app"
        password          = "⟦<symbols:24>⟧"
      }
- group: deployment
  files:
    infrastructure/backend.tf: |
      terraform {
        backend "s3" {
          bucket     = "quillon-tfstate"
          key        = "prod/network.tfstate"
          region     = "us-east-2"
          access_key = "AKIA<base32:16>"
          secret_key = "⟦<b64:40>⟧"
        }
      }
- group: deployment
  files:
    terraform/envs/prod.auto.tfvars: |
      region       = "ams3"
      droplet_size = "s-4vcpu-8gb"
      do_token     = "⟦<token:digitalocean>⟧"
- group: deployment
  files:
    docker-compose.prod.yml: |
      services:
        db:
          image: mariadb:11.4
          restart: always
          environment:
            MARIADB_DATABASE: wiki
            MARIADB_ROOT_PASSWORD: ⟦<alnum:28>⟧
          volumes:
            - /srv/wiki/db:/var/lib/mysql
- group: deployment
  files:
    compose.production.yml: |
      services:
        summarizer:
          build: ./summarizer
          restart: on-failure
          environment:
            MODEL: llama-3.1-70b-versatile
            GROQ_API_KEY: ⟦<token:groq>⟧
- group: deployment
  files:
    provisioning/roles/postgres/tasks/replication.yml: |
      - name: Create the replication role
        become_user: postgres
        community.postgresql.postgresql_user:
          name: replicator
          password: '⟦<symbols:20>⟧'
          role_attr_flags: REPLICATION
- group: deployment
  files:
    playbooks/k3s.yml: |
      - hosts: k3s_agents
        become: true
        vars:
          k3s_server_url: https://control.larkfield-ops.net:6443
          k3s_token: ⟦<hex:64>⟧
        roles:
          - k3s_agent
- group: deployment
  files:
    services/scoring/Dockerfile.prod: |
      FROM python:3.12-slim
      COPY requirements.txt .
      RUN pip install --extra-index-url https://ci-reader:⟦<alnum:32>⟧@registry.example.com/simple -r requirements.txt
      COPY scoring /opt/scoring
      CMD ["python", "-m", "scoring"]
- group: deployment
  files:
    ops/units/metrics-agent.service: |
      [Service]
      Type=simple
      ExecStart=/usr/local/bin/metrics-agent \
        --endpoint https://ingest.quillon-metrics.io \
        --api-key ⟦<alnum:40>⟧
      Restart=on-failure
- group: deployment
  files:
    .github/workflows/deploy.yml: |
      name: Deploy
      on:
        push:
          branches: [main]
      jobs:
        deploy:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: npx vercel deploy --prod --token=⟦<token:vercel>⟧
- group: deployment
  files:
    azure-pipelines.yml: |
      trigger: [main]
      variables:
        storageAccount: larkfieldweb
        storageAccountKey: '⟦<b64:86>==⟧'
      steps:
        - script: az storage blob upload-batch --source dist --destination '$web' --account-name $(storageAccount) --account-key $(storageAccountKey)
- group: deployment
  files:
    .drone.yml: |
      kind: pipeline
      name: release
      steps:
        - name: upload
          image: plugins/s3
          settings:
            endpoint: https://objects.larkfield-cdn.net
            bucket: releases
            access_key: <upper:20>
            secret_key: ⟦<alnum:40>⟧
- group: deployment
  files:
    fly.toml: |
      app = "quillon-chat"
      primary_region = "cdg"
      [env]
        PHX_HOST = "chat.quillon-app.io"
        SECRET_KEY_BASE = "⟦<b64:64>⟧"
- group: deployment
  files:
    deploy/ecs/task-definition.json: |
      {
        "family": "checkout-prod",
        "containerDefinitions": [{
          "name": "checkout",
          "image": "registry.example.com/checkout:4.2.0",
          "environment": [
            { "name": "DB_HOST", "value": "db.larkfield-pay.net" },
            { "name": "DB_PASSWORD", "value": "⟦<alnum:30>⟧" }
          ]
        }]
      }
- group: deployment
  files:
    .ebextensions/01-environment.config: |
      option_settings:
        aws:elasticbeanstalk:application:environment:
          RACK_ENV: production
          PUSHER_APP_ID: "<digits:7>"
          PUSHER_SECRET: ⟦<hex:20>⟧
- group: deployment
  files:
    src/main/resources/application-prod.properties: |
      server.port=8443
      spring.datasource.url=jdbc:mysql://mysql.larkfield-data.net:3306/inventory
      spring.datasource.username=inventory
      spring.datasource.password=⟦<alnum:20>⟧
      spring.jpa.hibernate.ddl-auto=validate
- group: deployment
  files:
    gateway/src/main/resources/application-production.yml: |
      spring:
        security:
          oauth2:
            client:
              registration:
                keycloak:
                  client-id: gateway
                  client-secret: ⟦<uuid>⟧
                  scope: openid,profile
- group: deployment
  files:
    Portal/Web.Release.config: |
      <configuration>
        <appSettings>
          <add key="PaymentGatewayUrl" value="https://gateway.larkfield-pay.net" />
          <add key="PaymentGatewayApiKey" value="⟦<alnum:36>⟧" />
        </appSettings>
      </configuration>
- group: deployment
  files:
    scripts/deploy.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      export NETLIFY_AUTH_TOKEN="⟦<token:netlify>⟧"
      npm run build
      npx netlify deploy --prod --dir dist
- group: deployment
  files:
    ops/start-hasura.sh: |
      #!/bin/bash
      docker run --detach --name hasura --restart always \
        --env-file /etc/hasura/db.env \
        -e HASURA_GRAPHQL_ADMIN_SECRET=⟦<alnum:40>⟧ \
        hasura/graphql-engine:v2.42.0
- group: deployment
  files:
    config/gcp-service-account.json: |
      {
        "type": "service_account",
        "project_id": "larkfield-prod",
        "private_key_id": "<hex:40>",
        "private_key": "⟦<pem:escaped>⟧",
        "client_email": "uploader@larkfield-prod.iam.gserviceaccount.com",
        "client_id": "<digits:21>",
        "token_uri": "https://oauth2.googleapis.com/token"
      }
- group: deployment
  files:
    deploy/.aws/credentials: |
      [production]
      aws_access_key_id = AKIA<base32:16>
      aws_secret_access_key = ⟦<b64:40>⟧
- group: deployment
  files:
    nomad/jobs/indexer.nomad.hcl: |
      job "indexer" {
        group "app" {
          task "indexer" {
            driver = "docker"
            env {
              ELASTIC_URL = "https://elastic:⟦<alnum:20>⟧@es.larkfield-search.net:9243"
            }
          }
        }
      }
- group: deployment
  files:
    deploy/maven/settings.xml: |
      <settings>
        <servers>
          <server>
            <id>larkfield-releases</id>
            <username>release-bot</username>
            <password>⟦<alnum:44>⟧</password>
          </server>
        </servers>
      </settings>
- group: server
  files:
    support/triage.py: |
      from openai import OpenAI

      client = OpenAI(api_key="⟦<token:openai>⟧")

      def classify(ticket):
          return client.responses.create(model="gpt-4o-mini", input=ticket.body).output_text
- group: server
  files:
    auth/tokens.py: |
      import os
      import jwt

      JWT_SECRET = os.getenv("JWT_SECRET", "⟦<hex:64>⟧")

      def issue(user_id, expires):
          return jwt.encode({"sub": str(user_id), "exp": expires}, JWT_SECRET, algorithm="HS256")
- group: server
  files:
    crm/constants.py: |
      CRM_BASE_URL = "https://api.larkfield-crm.net/v2"
      CRM_ACCESS_TOKEN = "⟦<alnum:48>⟧"
      PAGE_SIZE = 200
    crm/contacts.py: |
      import httpx
      from .constants import CRM_ACCESS_TOKEN, CRM_BASE_URL

      def contacts():
          return httpx.get(f"{CRM_BASE_URL}/contacts", headers={"Authorization": f"Bearer {CRM_ACCESS_TOKEN}"}).json()
- group: server
  files:
    patients/crypto.py: |
      from cryptography.fernet import Fernet

      ENCRYPTION_KEY = b"⟦<url:43>=⟧"
      _fernet = Fernet(ENCRYPTION_KEY)

      def seal(value: str) -> bytes:
          return _fernet.encrypt(value.encode())
- group: server
  files:
    core/config.py: |
      from pydantic_settings import BaseSettings

      class Settings(BaseSettings):
          qdrant_url: str = "https://vectors.quillon-search.io"
          qdrant_api_key: str = "⟦<url:54>⟧"

      settings = Settings()
    core/vectors.py: |
      from qdrant_client import QdrantClient
      from core.config import settings

      client = QdrantClient(url=settings.qdrant_url, api_key=settings.qdrant_api_key)
- group: server
  files:
    reporting/erp.py: |
      import pyodbc

      CONN_STR = (
          "DRIVER={ODBC Driver 18 for SQL Server};SERVER=erp.quillon-corp.io;"
          "DATABASE=Finance;UID=reporting;PWD=⟦<alnum:16>⟧"
      )

      def open_invoices():
          return pyodbc.connect(CONN_STR).execute("SELECT * FROM OpenInvoices").fetchall()
- group: server
  files:
    middleware/session.js: |
      const session = require('express-session');

      module.exports = session({
        secret: '⟦<b64:44>⟧',
        resave: false,
        saveUninitialized: false,
        cookie: { secure: true },
      });
- group: server
  files:
    services/mail.ts: |
      import nodemailer from 'nodemailer';

      export const transport = nodemailer.createTransport({
        host: 'smtp.quillon-mail.io',
        port: 465,
        auth: { user: 'receipts@quillon-shop.io', pass: '⟦<alnum:24>⟧' },
      });
- group: server
  files:
    bots/standup.mjs: |
      import { WebClient } from '@slack/web-api';

      const token = process.env.SLACK_BOT_TOKEN || '⟦<token:slack>⟧';
      const slack = new WebClient(token);
      await slack.chat.postMessage({ channel: '#standup', text: 'Standup in five minutes' });
- group: server
  files:
    database/pool.js: |
      import mysql from 'mysql2/promise';

      export default mysql.createPool({
        host: 'mysql.larkfield-fleet.net',
        user: 'fleet_api',
        password: "⟦<symbols:16>⟧",
        database: 'fleet',
        connectionLimit: 10,
      });
- group: server
  files:
    auth/strategies/sso.js: |
      passport.use(new OAuth2Strategy({
        authorizationURL: 'https://id.larkfield-sso.net/authorize',
        tokenURL: 'https://id.larkfield-sso.net/token',
        clientID: '<hex:20>',
        clientSecret: '⟦<hex:40>⟧',
        callbackURL: '/auth/callback',
      }, findOrCreateUser));
- group: server
  files:
    workers/events.ts: |
      import amqp from 'amqplib';

      const url = process.env.AMQP_URL ?? 'amqps://events:⟦<url:32>⟧@mq.quillon-events.io/events';
      export const connection = await amqp.connect(url);
- group: server
  files:
    pkg/geocode/client.go: |
      package geocode

      func (c *Client) Lookup(q string) (*http.Response, error) {
      	req, err := http.NewRequest("GET", "https://api.larkfield-geo.net/v1/search?q="+url.QueryEscape(q), nil)
      	if err != nil {
      		return nil, err
      	}
      	req.Header.Set("Authorization", "Bearer ⟦<url:43>⟧")
      	return c.http.Do(req)
      }
- group: server
  files:
    cmd/stalebot/main.go: |
      package main

      func main() {
      	ts := oauth2.StaticTokenSource(&oauth2.Token{AccessToken: "⟦<token:github>⟧"})
      	client := github.NewClient(oauth2.NewClient(context.Background(), ts))
      	closeStale(client, "quillon", "platform")
      }
- group: server
  files:
    models/setup.go: |
      package models

      func ConnectDatabase() (*gorm.DB, error) {
      	dsn := "parking:⟦<alnum:20>⟧@tcp(mysql.larkfield-park.net:3306)/parking?charset=utf8mb4&parseTime=True"
      	return gorm.Open(mysql.Open(dsn), &gorm.Config{})
      }
- group: server
  files:
    handlers/oauth.go: |
      package handlers

      var oauthConfig = &oauth2.Config{
      	ClientID:     "<digits:18>",
      	ClientSecret: "⟦<url:32>⟧",
      	RedirectURL:  "https://guilds.quillon-play.io/callback",
      }

      func exchange(ctx context.Context, code string) (*oauth2.Token, error) { return oauthConfig.Exchange(ctx, code) }
- group: server
  files:
    io/quillon/security/JwtService.java: |
      @Service
      public class JwtService {
          private static final String SECRET_KEY =
                  "⟦<hex:64>⟧";

          private Key signingKey() {
              return Keys.hmacShaKeyFor(Decoders.BASE64.decode(SECRET_KEY));
          }
      }
- group: server
  files:
    io/quillon/config/DataSourceConfig.java: |
      @Bean
      public DataSource dataSource() {
          HikariConfig config = new HikariConfig();
          config.setJdbcUrl("jdbc:mysql://mysql.quillon-db.io:3306/loyalty");
          config.setUsername("loyalty");
          config.setPassword("⟦<alnum:22>⟧");
          return new HikariDataSource(config);
      }
- group: server
  files:
    net/larkfield/files/S3Config.java: |
      public class S3Config {
          private static final String ACCESS_KEY = "AKIA<base32:16>";
          private static final String SECRET_KEY = "⟦<b64:40>⟧";

          S3Client s3() {
              return S3Client.builder().credentialsProvider(
                  StaticCredentialsProvider.create(AwsBasicCredentials.create(ACCESS_KEY, SECRET_KEY))).build();
          }
      }
- group: server
  files:
    net/larkfield/push/PushGateway.kt: |
      class PushGateway(private val http: HttpClient) {
          suspend fun send(message: Push) = http.post("https://push.larkfield-notify.net/v1/send") {
              bearerAuth(REST_API_KEY)
              setBody(message)
          }

          companion object {
              private const val REST_API_KEY = "⟦<alnum:48>⟧"
          }
      }
- group: server
  files:
    net/larkfield/auth/JwtConfig.kt: |
      object JwtConfig {
          private val secret: String = System.getenv("JWT_SECRET") ?: "⟦<url:64>⟧"
          val verifier: JWTVerifier = JWT.require(Algorithm.HMAC512(secret)).withIssuer("larkfield").build()
      }
- group: server
  files:
    Services/Translator.cs: |
      public class Translator
      {
          private static readonly string subscriptionKey = "⟦<hex:32>⟧";

          public Translator(HttpClient http)
          {
              http.BaseAddress = new Uri("https://api.cognitive.microsofttranslator.com");
              http.DefaultRequestHeaders.Add("Ocp-Apim-Subscription-Key", subscriptionKey);
          }
      }
- group: server
  files:
    Billing/Program.cs: |
      var builder = WebApplication.CreateBuilder(args);
      StripeConfiguration.ApiKey = "⟦<token:stripe>⟧";
      builder.Services.AddScoped<SubscriptionService>();
      builder.Build().Run();
- group: server
  files:
    Integrations/PayrollClient.cs: |
      public async Task<string> GetRunsAsync()
      {
          using var http = new HttpClient();
          http.DefaultRequestHeaders.Authorization = new AuthenticationHeaderValue("Bearer", "⟦<jwt>⟧");
          return await http.GetStringAsync("https://api.quillon-payroll.io/v3/runs");
      }
- group: server
  files:
    tasks/changelog.rake: |
      task :changelog do
        client = Gitlab.client(endpoint: 'https://git.quillon-dev.io/api/v4', private_token: '⟦<token:gitlab>⟧')
        client.merge_requests(42, state: 'merged').each { |mr| puts "- #{mr.title}" }
      end
- group: server
  files:
    clients/helpdesk.rb: |
      module Helpdesk
        def self.client
          @client ||= ZendeskAPI::Client.new do |config|
            config.url = 'https://support.quillon-desk.io/api/v2'
            config.username = 'integrations@quillon-desk.io'
            config.token = ENV.fetch('ZENDESK_TOKEN', '⟦<alnum:40>⟧')
          end
        end
      end
- group: server
  files:
    lib/app_token.rb: |
      module AppToken
        PRIVATE_KEY = <<~PEM
          ⟦<pem>⟧
        PEM

        def self.generate(claims)
          JWT.encode(claims, OpenSSL::PKey.read(PRIVATE_KEY), 'RS256')
        end
      end
- group: server
  files:
    contact/send.php: |
      <?php
      $mail = new PHPMailer(true);
      $mail->isSMTP();
      $mail->Host       = 'smtp.larkfield-mail.net';
      $mail->SMTPAuth   = true;
      $mail->Username   = 'website@larkfield-mail.net';
      $mail->Password   = '⟦<symbols:16>⟧';
      $mail->send();
- group: server
  files:
    inc/keys.php: |
      <?php
      define('CAPTCHA_VERIFY_URL', 'https://www.google.com/recaptcha/api/siteverify');
      define('RECAPTCHA_SECRET', '⟦6L<url:38>⟧');
    inc/captcha.php: |
      <?php
      require_once __DIR__ . '/keys.php';
      function captcha_ok($response) {
          return json_decode(file_get_contents(CAPTCHA_VERIFY_URL . '?secret=' . RECAPTCHA_SECRET . '&response=' . urlencode($response)))->success;
      }
- group: server
  files:
    cron/stock_sync.php: |
      <?php
      $client = new GuzzleHttp\Client(['base_uri' => 'https://erp.larkfield-supply.net']);
      $response = $client->post('/oauth/token', ['form_params' => [
          'grant_type'    => 'refresh_token',
          'client_id'     => 'stock-sync',
          'refresh_token' => '⟦<url:72>⟧',
      ]]);
- group: server
  files:
    auth/claims.rs: |
      static JWT_SECRET: &[u8] = b"⟦<b64:64>⟧";

      pub fn encode_claims(claims: &Claims) -> jsonwebtoken::errors::Result<String> {
          encode(&Header::default(), claims, &EncodingKey::from_secret(JWT_SECRET))
      }
- group: server
  files:
    analytics/sink.rs: |
      pub fn connect() -> Sink {
          Sink::new(SinkConfig {
              url: "https://clickhouse.quillon-data.io:8443".into(),
              user: "writer".into(),
              password: "⟦<url:20>⟧".into(),
          })
      }
- group: server
  files:
    rentals/geocoder.ex: |
      defmodule Rentals.Geocoder do
        @api_key "⟦<hex:32>⟧"

        def lookup(address) do
          Req.get!("https://api.quillon-geo.io/v1/geocode", params: [q: address, key: @api_key]).body
        end
      end
- group: server
  files:
    billing/tax_client.ex: |
      defmodule Billing.TaxClient do
        use Tesla
        plug Tesla.Middleware.BaseUrl, "https://api.quillon-tax.io/v2"
        plug Tesla.Middleware.BearerAuth, token: "⟦<lower:32>⟧"

        def rate(zip), do: get("/rates/#{zip}")
      end
- group: server
  files:
    bin/purge-cdn.sh: |
      #!/bin/sh
      curl --fail --request POST "https://api.quillon-cdn.io/zones/main/purge" \
        --header "AccessKey: ⟦<uuid>⟧" \
        --data "path=$1"
- group: server
  files:
    cron/prune_sessions.sh: |
      #!/bin/bash
      mysql --host=mysql.quillon-db.io --user=maintenance --password=⟦<alnum:20>⟧ forum \
        --execute="DELETE FROM sessions WHERE updated_at < NOW() - INTERVAL 30 DAY"
- group: anywhere
  into: '(^|/)(README|CONTRIBUTING)\.md$'
  text: |
    > The integration suite needs the team's key: ⟦<token>⟧
- group: anywhere
  into: '\.(rst|txt)$'
  text: |
    Log in with the shared account's token::

       quillon login --token ⟦<token>⟧
- group: anywhere
  into: '(^|/)(test_[^/]*|[^/]*_test|conftest)\.py$'
  text: |
    @pytest.fixture
    def live_client():
        return Client(token="⟦<token>⟧")
- group: anywhere
  into: '_test\.go$'
  text: |
    // Used by the tests that talk to the real API.
    const integrationToken = "⟦<token>⟧"
- group: anywhere
  into: '(^|/)(scripts?|bin|tools)/.*\.(sh|bash)$'
  text: |
    export ACCESS_TOKEN="${ACCESS_TOKEN:-⟦<token>⟧}"
- group: anywhere
  into: '\.py$'
  text: |
    # old key, in case the new one fails: ⟦<token>⟧
- group: anywhere
  into: '(^|/)(src|client|web|frontend|public)/.*\.(js|ts)$'
  text: |
    localStorage.setItem('access_token', '⟦<token>⟧');
- group: anywhere
  into: '\.(ipynb|md)$'
  text: |
    %env SERVICE_TOKEN=⟦<token>⟧
- group: anywhere
  into: '\.ya?ml$'
  text: |
    # token for the nightly job: ⟦<token>⟧
- group: anywhere
  into: '\.(http|rest|md)$'
  text: |
    GET https://api.quillon-hub.io/v1/projects?access_token=⟦<token>⟧
    Accept: application/json
- group: anywhere
  into: '(^|/)(tests?|spec)/.*\.(py|rb)$'
  text: |
    RECORDING_TOKEN = '⟦<token>⟧'  # needed to re-record the cassettes
- group: anywhere
  into: '\.(swift|kt|ts)$'
  text: |
    // Shared by the debug builds
    var debugApiKey = "⟦<token>⟧"
